import type { Profile } from '@pilotlight/sync-protocol/records/user';
import { Dexie } from 'dexie';
import type { DexieOptions } from 'dexie';

/** By issuer and subject, never by row id: a restore can give that id to someone else. */
export type Owner = Pick<Profile, 'issuer' | 'subject'>;

type DatabaseKind = 'replica' | 'outbox';

export function databasePrefix(kind: DatabaseKind): string {
  return `pilotlight-${kind} `;
}

export function databaseName(kind: DatabaseKind, { issuer, subject }: Owner): string {
  return `${databasePrefix(kind)}${issuer} ${subject}`;
}

export function openDatabase(name: string, options: DexieOptions): Dexie {
  // The cache would let a live query show a write before it has committed.
  const db = new Dexie(name, { cache: 'disabled', ...options });
  // Another tab is upgrading or deleting it. Step aside, and open it again at the next use.
  db.on('versionchange', () => {
    db.close({ disableAutoOpen: false });
    return false;
  });
  return db;
}

function namesOf(error: unknown): string[] {
  if (typeof error !== 'object' || error === null) return [];
  // Dexie wraps the browser's error, or one for each row of a bulk write.
  const { name, inner, failures = [] } = error as { name?: string; inner?: unknown; failures?: unknown[] };
  return [name ?? '', ...[inner, ...failures].flatMap(namesOf)];
}

export function isStorageFull(error: unknown): boolean {
  return namesOf(error).includes('QuotaExceededError');
}

/** iOS drops the connection after the camera or a spell in the background. `work` must be safe to repeat. */
export async function reopening<Result>(databases: Dexie[], work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const dropped = ['UnknownError', 'InvalidStateError', 'DatabaseClosedError', 'AbortError'];
    if (isStorageFull(error) || !namesOf(error).some((name) => dropped.includes(name))) throw error;
    for (const db of databases) db.close({ disableAutoOpen: false });
    return work();
  }
}
