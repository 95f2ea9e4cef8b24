import { mkdtempDisposableSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import { importRefusalSchema } from '@pilotlight/sync-protocol/wire/import';
import type { ImportKind, ImportRefusal, ImportResult } from '@pilotlight/sync-protocol/wire/import';
import { SYSTEM_ACTOR } from '../platform/access.ts';
import { Problem } from '../platform/problem.ts';
import type { Settings } from '../platform/settings.ts';
import { isNewFolder } from '../store/folder-state.ts';
import { createIfNew } from '../store/store.ts';
import type { ImportRequest } from '../transfer/import/import-file.ts';
import { createMeter } from '../transfer/import/meter.ts';
import { createImportThread } from '../transfer/import/thread.ts';
import {
  announceNewDatabase,
  announceSettings,
  needsUpgrade,
  openBesideServer,
  refuseDamage,
} from './data-folder.ts';

const PROGRESS_EVERY_MS = 1000;

/** A file's own text is quoted in these lines, and must not be able to steer the terminal. */
function printable(lines: string[]): string {
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}

function problemLines({ problems = [], moreProblems }: Omit<ImportRefusal, 'detail'>): string[] {
  return [
    ...problems.map(({ row, column, message }) => `  Row ${row}${column && `, ${column}`}: ${message}`),
    ...(moreProblems ? [`  and ${counted(moreProblems, 'more problem')}.`] : []),
  ];
}

function resultLines(result: ImportResult, dryRun: boolean): string[] {
  const { skipped, ignoredColumns, unassigned = [], moreUnassigned, notes = [] } = result;
  const counts = (['created', 'updated', 'unchanged'] as const)
    .map((name) => `${result[name]} ${name}`)
    .join(', ');
  const lines = [
    dryRun ? `Dry run, so nothing was changed. It would give: ${counts}.` : `Imported: ${counts}.`,
  ];
  if (ignoredColumns.length > 0) lines.push(`Ignored columns: ${ignoredColumns.join(', ')}`);
  if (skipped) lines.push(`${counted(skipped, 'row')} left out:`, ...problemLines(result));
  if (unassigned.length > 0) lines.push('Coming jobs with no engineer:');
  for (const { row, date, customer, engineer } of unassigned)
    lines.push(
      `  Row ${row}: ${formatDay(date)}, ${customer}${engineer && ` (the file says "${engineer}")`}`,
    );
  if (moreUnassigned) lines.push(`  and ${counted(moreUnassigned, 'more job')}.`);
  return [...lines, ...notes, ...datesLines(result)];
}

function datesLines({ datesBehind, datesUpdated }: ImportResult): string[] {
  if (datesUpdated) return [`Brought the service dates of ${counted(datesUpdated, 'customer')} up to date.`];
  if (!datesBehind) return [];
  return [
    `The service dates of ${counted(datesBehind, 'customer')} are behind their imported jobs. ` +
      'Run this again with --update-dates to bring them up to date.',
  ];
}

function explained(error: unknown): unknown {
  if (!(error instanceof Problem)) return error;
  const refusal = importRefusalSchema.parse(error.body);
  const advice = refusal.badRows ? ['Mend them, or add --skip-bad-rows to go on without those rows.'] : [];
  return new Error(printable([refusal.detail, ...problemLines(refusal), ...advice]));
}

function prepareUsedFolder(dataDir: string, dryRun: boolean): void {
  refuseDamage(dataDir);
  if (dryRun && needsUpgrade(dataDir)) {
    throw new Error(
      'This release must upgrade the database, which a dry run does not do. Nothing was changed. ' +
        'Restart the server, which upgrades it, or start it with `pilotlight serve`. Then run this again.',
    );
  }
  openBesideServer(dataDir).close();
}

async function makeDatabase({ dataDir, demo }: Settings): Promise<void> {
  if (demo) (await import('../demo/folder.ts')).makeEmptyDemo(dataDir);
  else createIfNew(dataDir);
  announceNewDatabase(dataDir);
}

export async function importCommand(
  kind: ImportKind,
  named: string,
  { dryRun = false, ...options }: Pick<ImportRequest, 'dryRun' | 'skipBadRows' | 'updateDates'>,
): Promise<void> {
  const settings = announceSettings();
  const file = path.resolve(named);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`);
  const isNew = isNewFolder(settings.dataDir);
  if (!isNew) prepareUsedFolder(settings.dataDir, dryRun);
  else if (!dryRun) await makeDatabase(settings);
  else
    console.error(`There is no database in ${settings.dataDir}, so this is checked against an empty firm.`);
  // A dry run leaves no trace, not even an empty database.
  using scratch = isNew && dryRun ? mkdtempDisposableSync(path.join(tmpdir(), 'pilotlight-')) : null;
  const thread = createImportThread({ dataDir: scratch?.path ?? settings.dataDir, clock: Date.now });
  const meter = createMeter();
  const ticker = setInterval(() => {
    const { phase, rows, fraction } = meter.read();
    const doing = phase === 'saving' ? 'Saving' : 'Checking';
    if (phase !== 'waiting')
      console.error(`${doing}: ${counted(rows, 'row')}, ${Math.floor(fraction * 100)}%`);
  }, PROGRESS_EVERY_MS);
  try {
    const result = await thread.import({ kind, file, actor: SYSTEM_ACTOR, dryRun, ...options }, meter);
    console.log(printable(resultLines(result, dryRun)));
  } catch (error) {
    throw explained(error);
  } finally {
    clearInterval(ticker);
    await thread.close();
  }
}
