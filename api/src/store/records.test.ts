import { isDeepStrictEqual } from 'node:util';
import { accountFields } from '@pilotlight/sync-protocol/records/account';
import { customerFields } from '@pilotlight/sync-protocol/records/customer';
import { fieldsOf } from '@pilotlight/sync-protocol/records/described';
import { partFields } from '@pilotlight/sync-protocol/records/part';
import { LANDLORD_FIELDS } from '@pilotlight/sync-protocol/rules/landlord';
import {
  CUSTOMER_LIST_FIELDS,
  PART_LIST_FIELDS,
  REPORT_LIST_FIELDS,
} from '@pilotlight/sync-protocol/wire/columns';
import { PACK_LIST_NAMES, PACK_LISTS } from '@pilotlight/sync-protocol/wire/packs';
import { getTableColumns } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { accountKind, customerKind, PACK_KINDS, partKind, workReportKind } from './records.ts';
import { openStore } from './store.ts';

const RECORDS = [
  { kind: accountKind, record: accountFields },
  { kind: customerKind, record: customerFields },
  { kind: partKind, record: partFields },
  ...PACK_LIST_NAMES.map((list) => ({ kind: PACK_KINDS[list], record: PACK_LISTS[list].record })),
];

test.each([
  { kind: accountKind, record: accountFields },
  { kind: customerKind, record: customerFields, joined: LANDLORD_FIELDS },
  { kind: workReportKind, record: PACK_LISTS.workReports.record },
  { kind: partKind, record: partFields },
])('each field of a $kind.name has a column', ({ kind, record, joined = [] }) => {
  const unstored = Object.keys(record.shape).filter((name) => !(name in getTableColumns(kind.table)));
  expect(unstored, 'Add each to its table in store/tables/').toEqual(joined);
});

test.each(RECORDS)('the migrations make each column of a $kind.name', ({ kind }) => {
  const store = openStore({ dataDir: scratchFolder() });
  onTestFinished(() => store.close());
  expect(() => store.db.select().from(kind.table).all(), 'Run `npm run migration -- NAME`').not.toThrow();
});

test.each(RECORDS)("the table of each $kind.name has its record's defaults", ({ kind, record }) => {
  const columns: Record<string, { default: unknown }> = getTableColumns(kind.table);
  const differing = fieldsOf(record).filter(
    ({ name, blank }) => name !== 'version' && !isDeepStrictEqual(columns[name]?.default ?? blank, blank),
  );
  expect(differing.map(({ name }) => name)).toEqual([]);
});

test.each([
  { kind: customerKind, listed: CUSTOMER_LIST_FIELDS, workings: ['accountId', 'forgottenOn'] },
  { kind: workReportKind, listed: REPORT_LIST_FIELDS, workings: ['importedAsDone'] },
  { kind: partKind, listed: PART_LIST_FIELDS, workings: ['countedAt'] },
])('every column of a $kind.name is in its record, and so in the export', ({ kind, listed, workings }) => {
  const unlisted = Object.keys(getTableColumns(kind.table)).filter(
    (name) => !listed.some((each) => each.name === name),
  );
  expect(unlisted).toEqual(['uid', 'version', ...workings]);
});
