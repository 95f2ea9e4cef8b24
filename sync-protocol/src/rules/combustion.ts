import type { Combustion } from '../records/document-details.ts';
import { parseNumber } from './numbers.ts';

/** For a condensing boiler whose maker gives no figure. They prompt a warning, and never a verdict. */
export const USUAL_LIMITS = { coPpm: 350, ratio: 0.004 } as const;

/** Null unless it is a number that an instrument could show. */
export function parseReading(typed: string): number | null {
  const reading = parseNumber(typed);
  return reading !== null && reading >= 0 && reading < 1_000_000 ? reading : null;
}

/** CO over CO₂, to the four places that an analyser shows. */
export function combustionRatio({ coPpm, co2Percent }: Combustion): number | null {
  const [co, co2] = [parseReading(coPpm), parseReading(co2Percent)];
  return co === null || !co2 ? null : Math.round(co / co2) / 10_000;
}

export function formatRatio(combustion: Combustion): string {
  return combustionRatio(combustion)?.toFixed(4) ?? '';
}

/** Says which readings are past the usual limits, or gives null. */
export function combustionWarning(combustion: Combustion): string | null {
  const past = [
    (parseReading(combustion.coPpm) ?? 0) > USUAL_LIMITS.coPpm && `CO is above ${USUAL_LIMITS.coPpm} ppm`,
    (combustionRatio(combustion) ?? 0) > USUAL_LIMITS.ratio &&
      `CO/CO₂ ratio is above ${USUAL_LIMITS.ratio.toFixed(4)}`,
  ].filter(Boolean);
  return past.length === 0 ? null : `${past.join(' and ')}, the usual limit for a condensing boiler.`;
}
