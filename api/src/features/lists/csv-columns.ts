import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { Field, FieldKind } from '@pilotlight/sync-protocol/records/described';
import type { Part } from '@pilotlight/sync-protocol/records/part';
import { DUE_KIND_LABELS } from '@pilotlight/sync-protocol/rules/due';
import { timeSinceInstall } from '@pilotlight/sync-protocol/rules/install-age';
import { VISIT_STATUS_LABELS } from '@pilotlight/sync-protocol/rules/visit-wording';
import {
  CUSTOMER_LIST_FIELDS,
  PART_LIST_FIELDS,
  REPORT_LIST_FIELDS,
} from '@pilotlight/sync-protocol/wire/columns';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { cell } from './csv-cells.ts';
import type { CsvColumn } from './csv-cells.ts';

const CELLS: Partial<Record<FieldKind, (value: never) => string>> = {
  number: cell.number,
  pence: cell.pounds,
  flag: cell.flag,
  day: cell.day,
};

function csvColumns<Row>(
  fields: Field[],
  own: Record<string, CsvColumn<Row>['write']> = {},
): CsvColumn<Row>[] {
  return fields.map(({ name, heading, kind }) => {
    const spell = CELLS[kind] ?? cell.text;
    const write = (row: Row): string => {
      const value = row[name as keyof Row];
      return value === null ? '' : spell(value as never);
    };
    return { field: name, title: heading, write: own[name] ?? write };
  });
}

export const CUSTOMER_CSV_COLUMNS = csvColumns<Customer>(CUSTOMER_LIST_FIELDS);
export const PART_CSV_COLUMNS = csvColumns<Part>(PART_LIST_FIELDS);
export const REPORT_CSV_COLUMNS = csvColumns<ListedReport>(REPORT_LIST_FIELDS, {
  timeSinceInstall,
  // An import would read a blank as not said.
  covers: ({ covers }) => covers.map((kind) => DUE_KIND_LABELS[kind]).join(', ') || 'None',
  status: ({ status }) => VISIT_STATUS_LABELS[status],
});
