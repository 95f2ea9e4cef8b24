import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { ReportColumn } from '@pilotlight/sync-protocol/rules/reports';

type Unit = ReportColumn['unit'];

const WHOLE = new Intl.NumberFormat('en-GB');
const SHORT_POUNDS = new Intl.NumberFormat('en-GB', {
  notation: 'compact',
  style: 'currency',
  currency: 'GBP',
  maximumSignificantDigits: 3,
});

const IN_FULL: Record<Unit, (figure: number) => string> = {
  pounds: (pounds) => formatPounds(Math.round(pounds * 100)),
  count: (count) => WHOLE.format(count),
  minutes: (minutes) =>
    `${WHOLE.format(Math.floor(minutes / 60))}h\u00A0${String(minutes % 60).padStart(2, '0')}m`,
  percent: (percent) => `${percent.toFixed(1)}%`,
};

export function formatFigure(unit: Unit, figure: number | null = null): string {
  if (figure !== null) return IN_FULL[unit](figure);
  return unit === 'percent' ? '–' : 'Not known';
}

/** A chart is drawn in hours, so that its scale has round ones. */
export const CHART_SCALES: Record<Unit, { divisor: number; tick: (value: number) => string }> = {
  pounds: { divisor: 1, tick: (pounds) => SHORT_POUNDS.format(pounds) },
  count: { divisor: 1, tick: IN_FULL.count },
  minutes: { divisor: 60, tick: (hours) => `${WHOLE.format(hours)}h` },
  percent: { divisor: 1, tick: (percent) => `${percent}%` },
};
