import { formatBytes, LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { catchUpSchema } from '@pilotlight/sync-protocol/wire/due';
import { importDraftSchema } from '@pilotlight/sync-protocol/wire/import';
import type { ImportDraft, ImportKind, ImportMapping } from '@pilotlight/sync-protocol/wire/import';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { Failure, officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

const DRAFTS = '/api/import-drafts';
const CATCH_UP = '/api/due/catchUp';
const PROGRESS_EVERY_MS = 500;

/** A large firm's customers are brought up to date a few at a time. */
const CATCH_UP_WAIT_MS = 10 * 60_000;

/** The server reads one file at a time, so a preview can wait behind someone else's import. */
const PREVIEW_WAIT_MS = 5 * 60_000;

const readDraft = (reply: unknown): ImportDraft => importDraftSchema.parse(reply);

/** Gives the id of the draft. */
export async function uploadImport(kind: ImportKind, file: File): Promise<string> {
  if (file.size === 0) throw new Error(`${file.name} is empty.`);
  if (file.size > LIMITS.importBytes)
    throw new Error(`A file can be at most ${formatBytes(LIMITS.importBytes)}. Divide ${file.name} in two.`);
  const form = new FormData();
  form.set('file', file);
  const options = { timeoutMs: PREVIEW_WAIT_MS };
  return readDraft(await officeWrite('POST', withParams(DRAFTS, { kind }), form, options)).id;
}

/** Follows the draft's progress for as long as it runs. */
export function useImportDraft(id: string): OfficeQuery<ImportDraft> {
  const path = `${DRAFTS}/${id}`;
  const isRunning = useOfficeQuery(path, readDraft).data?.state.step === 'running';
  return useOfficeQuery(path, readDraft, { refetchEveryMs: isRunning ? PROGRESS_EVERY_MS : undefined });
}

/** The server clears an upload after an hour, and when it restarts. */
export function wasCleared(error: unknown): boolean {
  return error instanceof Failure && error.problem?.code === 'not-found';
}

export async function saveMapping(id: string, mapping: ImportMapping): Promise<void> {
  await officeWrite('PUT', `${DRAFTS}/${id}`, { mapping });
}

export async function runImport(id: string, how: { dryRun: boolean; skipBadRows: boolean }): Promise<void> {
  await officeWrite('POST', withParams(`${DRAFTS}/${id}/run`, how));
}

const readCustomers = (reply: unknown): number => catchUpSchema.parse(reply).customers;

/** How many customers have service dates that are behind their imported jobs. Counting them reads every job. */
export function useDatesBehind(): OfficeQuery<number> {
  return useOfficeQuery(CATCH_UP, readCustomers, { once: true });
}

export async function catchUpDates(): Promise<number> {
  return readCustomers(await officeWrite('POST', CATCH_UP, undefined, { timeoutMs: CATCH_UP_WAIT_MS }));
}

/** It never fails, since the server clears whatever it is not told about. */
export function discardImport(id: string): void {
  officeWrite('DELETE', `${DRAFTS}/${id}`).catch(() => {});
}
