import { GROUPING_WORDS, REPORTS } from '@pilotlight/sync-protocol/rules/reports';
import type { ReportColumn } from '@pilotlight/sync-protocol/rules/reports';
import type { Grouping, ReportName, ReportRow } from '@pilotlight/sync-protocol/wire/reports';
import { cell } from '../lists/csv-cells.ts';
import type { CsvColumn } from '../lists/csv-cells.ts';

const UNITS: Record<ReportColumn['unit'], string> = {
  pounds: ' (£)',
  count: '',
  minutes: ' (minutes)',
  percent: ' (%)',
};

/** What is not known is left empty. */
export function reportCsvColumns(report: ReportName, by: Grouping): CsvColumn<ReportRow>[] {
  return [
    { field: by, title: GROUPING_WORDS[by], write: ({ label }) => cell.text(label) },
    ...REPORTS[report].columns.map(({ name, label, unit }) => ({
      field: name,
      title: label + UNITS[unit],
      write: ({ figures }: ReportRow) =>
        (unit === 'pounds' ? figures[name]?.toFixed(2) : figures[name]?.toString()) ?? '',
    })),
  ];
}
