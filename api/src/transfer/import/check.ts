import { counted } from '@pilotlight/sync-protocol/rules/wording';
import type { ImportProblem, ImportResult, UnassignedJob } from '@pilotlight/sync-protocol/wire/import';
import { snapshotAsync } from '../../store/database.ts';
import type { Store } from '../../store/store.ts';
import { LATER, RowFault } from './kinds/importer.ts';
import type { Importer, Source } from './kinds/importer.ts';
import { whoseColumn } from './layout.ts';
import type { Layout } from './layout.ts';
import type { Meter } from './meter.ts';
import { yearChecker } from './new-dates.ts';
import { CappedList, quoted, refusal } from './refusals.ts';
import { rowReader } from './rows/row-reader.ts';
import type { RowReader } from './rows/row-reader.ts';
import { furnitureIn, misshapen, swallowedRowNote } from './rows/row-shape.ts';
import type { Staging } from './staging.ts';

const MOST_NOTES = 20;

const MONTH_FIRST =
  'The dates in this file have the month first, so one such as 03/04 cannot be trusted either. ' +
  'Change them all to day/month/year.';

type Undecided = Source & { values: object };

export interface Checking {
  store: Store;
  importer: Importer;
  layout: Layout;
  staging: Staging;
  meter: Meter;
  skipBadRows: boolean;
}

/** Reads and decides every row, and stages what is to be done. It only reads the firm's database. */
export async function checkRows(checking: Checking): Promise<{ result: ImportResult; reader: RowReader }> {
  const { store, importer, layout, staging, meter } = checking;
  const counts = { created: 0, updated: 0, unchanged: 0 };
  let skipped = 0;
  const problems = new CappedList<ImportProblem>();
  const unassigned = new CappedList<UnassignedJob>();
  const notes = new Set<string>();
  const note = (text: string): void => {
    if (!notes.has(text)) notes.add(notes.size < MOST_NOTES ? text : 'There are more notes like these.');
  };
  if (layout.unread.length > 0)
    note(
      `Only the sheet ${quoted(layout.sheet.name ?? '')} is read, not ${layout.unread.map(quoted).join(', ')}.`,
    );
  for (const index of layout.unclear) if (!layout.mapping[index]) note(whoseColumn(layout, index));

  const told = { today: store.today(), note };
  const reader = rowReader(importer, layout, told);
  const slipIn = yearChecker(importer);
  await snapshotAsync(store.db, async () => {
    const mapped = new Set(layout.mapping.filter((name) => name !== null));
    const planner = importer.planner({
      ...told,
      db: store.db,
      staging,
      mapped,
      unassigned: (job) => unassigned.add(job),
    });
    const reject = (found: ImportProblem[]): void => {
      skipped += 1;
      for (const problem of found) problems.add(problem);
    };
    const decide = ({ values, ...source }: Undecided): void => {
      const { row } = source;
      const plan = planner.plan(values, source);
      const step = plan && plan !== LATER && !(plan instanceof RowFault) ? (slipIn(plan) ?? plan) : plan;
      if (step === LATER) staging.defer({ ...source, values, isLate: true });
      else if (step instanceof RowFault)
        reject([{ row, column: reader.columnOf(step.field), message: step.message }]);
      else if (step) {
        staging.add(row, step);
        counts[step.update ? 'updated' : 'created'] += 1;
      } else counts.unchanged += 1;
    };
    let rowsRead = 0;
    for await (const row of layout.sheet.rows()) {
      if (row.number <= layout.headingRow) continue;
      meter.report('checking', (rowsRead += 1), layout.sheet.fractionRead());
      const swallowed = swallowedRowNote(row, layout);
      if (swallowed) note(swallowed);
      const furniture = furnitureIn(row, layout);
      if (furniture) {
        note(`Row ${row.number} is ${furniture}, and is left out.`);
        continue;
      }
      const shape = misshapen(row, layout);
      const { problems: found, ...read } = shape
        ? { values: {}, unread: '', problems: [shape] }
        : reader.read(row);
      if (found.length > 0) reject(found);
      // Rows with ids go first, so that a row without one cannot take a record that a later row names.
      else if (mapped.has('id') && !('id' in read.values)) staging.defer({ ...read, row: row.number });
      else decide({ ...read, row: row.number });
    }
    for (const undecided of staging.deferred()) {
      meter.report('checking', rowsRead, 1);
      decide(undecided as Undecided);
    }
    if (rowsRead === 0) note('The file has headings and no rows.');
  });

  for (const { entries } of [problems, unassigned]) entries.sort((a, b) => a.row - b.row);
  if (reader.isMonthFirst()) throw refusal(MONTH_FIRST, problems);
  if (skipped > 0 && !checking.skipBadRows)
    throw refusal(
      `The file has ${counted(problems.total, 'problem')} in ${counted(skipped, 'row')}.`,
      problems,
      skipped,
    );
  const result = {
    ...counts,
    ignoredColumns: reader.ignoredColumns(),
    ...(skipped > 0 && { skipped, problems: problems.entries, moreProblems: problems.more }),
    ...(unassigned.total > 0 && { unassigned: unassigned.entries, moreUnassigned: unassigned.more }),
    ...(notes.size > 0 && { notes: [...notes] }),
  };
  return { result, reader };
}
