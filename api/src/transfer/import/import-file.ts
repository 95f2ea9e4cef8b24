import path from 'node:path';
import type {
  ImportKind,
  ImportMapping,
  ImportPreview,
  ImportResult,
} from '@pilotlight/sync-protocol/wire/import';
import { jobsAheadOfDates } from '../../features/due/behind.ts';
import { catchUpDates } from '../../features/due/catch-up.ts';
import type { Actor } from '../../platform/access.ts';
import { asProblem, Problem } from '../../platform/problem.ts';
import { holdFolder } from '../../store/folder-lock.ts';
import { emptyLog } from '../../store/log.ts';
import type { Store } from '../../store/store.ts';
import { hasReceipt, runCommand, stampSoFar } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { checkRows } from './check.ts';
import type { Checking } from './check.ts';
import type { Step } from './kinds/importer.ts';
import { IMPORTERS } from './kinds/importers.ts';
import { columnName, doubtAboutKind, missingColumn, openLayout } from './layout.ts';
import type { Meter } from './meter.ts';
import { fileRefusal } from './refusals.ts';
import { textOf } from './sheets/sheet.ts';
import { openStaging } from './staging.ts';

const SAMPLE_ROWS = 5;
const SAMPLE_LENGTH = 200;

// A file is in no order of customer or date, so it writes all over their indexes. This holds most of them.
const CACHE_KB = 48_000;

const ROWS_BETWEEN_STAMPS = 50_000;

const NOTHING: ImportResult = { created: 0, updated: 0, unchanged: 0, ignoredColumns: [] };

export interface ImportRequest {
  kind: ImportKind;
  file: string;
  actor: Actor;
  /** A person's word on what the columns hold. Without it, their headings decide. */
  mapping?: ImportMapping;
  dryRun?: boolean;
  skipBadRows?: boolean;
  /** Afterwards, brings customers' service dates up to their imported jobs. */
  updateDates?: boolean;
  receipt?: string;
}

export async function previewFile({
  kind,
  file,
}: Pick<ImportRequest, 'kind' | 'file'>): Promise<ImportPreview> {
  using layout = await openLayout(file, kind);
  const { sheet, headingRow, headings, mapping } = layout;
  return {
    sheet: sheet.name,
    headingRow,
    columns: headings.map((_, index) => columnName(layout, index).slice(0, SAMPLE_LENGTH)),
    mapping,
    doubt: layout.doubt,
    samples: layout.samples.slice(0, SAMPLE_ROWS).map(({ number, cells }) => ({
      row: number,
      cells: headings.map((_, index) => textOf(cells[index]).trim().slice(0, SAMPLE_LENGTH)),
    })),
    fields: IMPORTERS[kind].fields.map(({ name, label, joiner, hasFallbacks = false }) => ({
      name,
      label,
      joins: Boolean(joiner) || hasFallbacks,
    })),
  };
}

/** Two imports that were checked side by side would each add the same new rows. */
function holdImportFolder(folder: string): Disposable {
  const refusal = 'Another import is running. Try again when it has finished.';
  try {
    return { [Symbol.dispose]: holdFolder(folder, refusal) };
  } catch (error) {
    throw error instanceof Error && error.message === refusal ? new Problem('busy', refusal) : error;
  }
}

/** Others write while a file is being checked. A step that this has overtaken undoes the whole import. */
function overtaken(error: unknown, row: number, idColumn: string): unknown {
  const again = 'while the file was being checked. Import it again.';
  if (error instanceof Error && 'code' in error && error.code === 'SQLITE_CONSTRAINT_PRIMARYKEY')
    return fileRefusal({ row, column: idColumn, message: `This id was given to a new record ${again}` });
  if (error instanceof Problem && error.code === 'forgotten')
    return fileRefusal({ row, column: '', message: error.message });
  const isClash = ['stale', 'not-found', 'invalid'].includes(asProblem(error)?.code ?? '');
  return isClash
    ? fileRefusal({ row, column: '', message: `Someone changed or deleted this record ${again}` })
    : error;
}

function applySteps(
  write: Write,
  { importer, staging, meter }: Checking,
  of: { total: number; idColumn: string },
): void {
  let done = 0;
  for (const [row, step] of staging.steps()) {
    meter.report('saving', (done += 1), done / of.total);
    try {
      importer.apply(write, step as Step);
    } catch (error) {
      throw overtaken(error, row, of.idColumn);
    }
    if (done % ROWS_BETWEEN_STAMPS === 0) stampSoFar(write);
  }
}

async function checkAndApply(store: Store, request: ImportRequest, meter: Meter): Promise<ImportResult> {
  const { kind, actor, receipt, dryRun = false, skipBadRows = false } = request;
  const command = { actor, source: 'import', receipt } as const;
  using _held = holdImportFolder(path.join(store.dataDir, 'importing'));
  // Under a key that has a receipt, the command is not run: its first answer comes back.
  if (receipt && hasReceipt(store.db, receipt)) return runCommand(store, command, () => NOTHING);

  using detected = await openLayout(request.file, kind);
  const layout = { ...detected, mapping: request.mapping ?? detected.mapping };
  if (layout.doubt && !request.mapping)
    throw fileRefusal({ row: layout.headingRow, column: '', message: layout.doubt });
  const missing = missingColumn(kind, layout);
  if (missing) throw fileRefusal(missing);

  using staging = openStaging();
  const checking = { store, importer: IMPORTERS[kind], layout, staging, meter, skipBadRows };
  const { result: checked, reader } = await checkRows(checking);
  const doubt = doubtAboutKind(kind, layout);
  const result = { ...checked, ...(doubt && { doubt }) };
  const total = result.created + result.updated;
  if (dryRun || (total === 0 && !receipt)) return result;

  store.db.$client.pragma(`cache_size = -${CACHE_KB}`);
  runCommand(store, command, (write) => {
    applySteps(write, checking, { total, idColumn: reader.columnOf('id') });
    return result;
  });
  // The log is now as large as the import. Left alone, the server's main thread would have to work through it.
  emptyLog(store.db, { waitMs: 500 });
  return result;
}

/** Checks the whole file, then applies it in one transaction. It blocks its thread, so a server calls it in a worker. */
export async function importFile(store: Store, request: ImportRequest, meter: Meter): Promise<ImportResult> {
  const result = await checkAndApply(store, request, meter);
  const behind = request.dryRun || request.kind === 'inventory' ? [] : jobsAheadOfDates(store.db);
  if (behind.length === 0) return result;
  if (!request.updateDates) return { ...result, datesBehind: behind.length };
  await catchUpDates(store, request.actor, behind);
  return { ...result, datesUpdated: behind.length };
}
