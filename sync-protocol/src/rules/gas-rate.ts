import type { GasRate } from '../records/document-details.ts';
import { parseReading } from './combustion.ts';

/** For natural gas, gross: kWh in a cubic metre, and Btu in a cubic foot. */
const CONSTANTS = { metric: 10.76, imperial: 1040 } as const;
const BTU_PER_KWH = 3412;
const GROSS_TO_NET = 1.11;

export interface HeatInput {
  /** In cubic metres or cubic feet, as the meter counts. */
  volumePerHour: number;
  grossKw: number;
  netKw: number;
}

export function newGasRate(meter: GasRate['meter']): GasRate {
  return { meter, firstM3: '', secondM3: '', dialFt3: '', seconds: '', constant: CONSTANTS[meter] };
}

/** A metric meter shows three decimals, often behind a comma, which anywhere else would mean thousands. */
export function parseMeter(typed: string): number | null {
  return parseReading(typed.includes('.') ? typed : typed.replace(/,(?=\d*\s*$)/, '.'));
}

function volumeOf({ meter, firstM3, secondM3, dialFt3 }: GasRate): number | null {
  if (meter === 'imperial') return parseReading(dialFt3);
  const [first, second] = [parseMeter(firstM3), parseMeter(secondM3)];
  return first === null || second === null ? null : second - first;
}

/** Null until some gas has been timed. */
export function heatInputOf(rate: GasRate): HeatInput | null {
  const [volume, seconds] = [volumeOf(rate), parseReading(rate.seconds)];
  if (volume === null || volume <= 0 || !seconds) return null;
  const volumePerHour = (volume * 3600) / seconds;
  const grossKw = (volumePerHour * rate.constant) / (rate.meter === 'imperial' ? BTU_PER_KWH : 1);
  return { volumePerHour, grossKw, netKw: grossKw / GROSS_TO_NET };
}

/** Such as "27.94 kW gross, 25.17 kW net (2.60 m³/h)". */
export function gasRateResult(rate: GasRate): string {
  const input = heatInputOf(rate);
  if (!input) return '';
  const flow = `${input.volumePerHour.toFixed(2)} ${rate.meter === 'metric' ? 'm³/h' : 'ft³/h'}`;
  return `${input.grossKw.toFixed(2)} kW gross, ${input.netKw.toFixed(2)} kW net (${flow})`;
}

/** What was read, so that anyone can work it out again. */
export function gasRateWorking({ meter, firstM3, secondM3, dialFt3, seconds, constant }: GasRate): string {
  return meter === 'metric'
    ? `From ${firstM3} to ${secondM3} m³ in ${seconds} s, at ${constant} kWh/m³`
    : `${dialFt3} ft³ in ${seconds} s, at ${constant} Btu/ft³`;
}
