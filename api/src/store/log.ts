import { statSync } from 'node:fs';
import { asProblem } from '../platform/problem.ts';
import { prepared } from './database.ts';
import type { Db } from './database.ts';

// SQLite starts its write-ahead log again only at a moment when nobody is reading from it. Threads whose
// reads overlap leave no such moment.

export const LOG_LIMIT_BYTES = 16 * 1024 * 1024;

/** Moves the log into the database and cuts it to nothing. It gives false if a reader, a writer or a full disk prevents that. */
export function emptyLog({ $client: client }: Db, { waitMs = 0 } = {}): boolean {
  const usualTimeoutMs = Number(client.pragma('busy_timeout', { simple: true }));
  client.pragma(`busy_timeout = ${waitMs}`);
  try {
    // The first does most of the work without keeping writers out.
    client.pragma('wal_checkpoint(passive)');
    return client.pragma('wal_checkpoint(truncate)', { simple: true }) === 0;
  } catch (error) {
    if (!asProblem(error)) throw error;
    return false;
  } finally {
    client.pragma(`busy_timeout = ${usualTimeoutMs}`);
  }
}

/** Runs a read that happens in another thread. */
export type ReadGate = <Result>(read: () => Promise<Result>) => Promise<Result>;

/** Once the log is too long, new reads wait for those under way, and the log is emptied in the gap. Writes never wait. */
export const readGate = prepared((db): ReadGate => {
  const logBytes = (): number => statSync(`${db.$client.name}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  const reading = new Set<Promise<unknown>>();
  let gap: Promise<void> | undefined;
  // A backup or an import can keep the log from being emptied. Reads then run freely until it has grown as much again.
  let leftBytes = 0;

  async function makeGap(): Promise<void> {
    await Promise.allSettled(reading);
    gap = undefined;
    if (!db.$client.open) return;
    emptyLog(db);
    leftBytes = logBytes();
  }

  return async (read) => {
    const bytes = logBytes();
    if (bytes < leftBytes) leftBytes = 0;
    if (bytes > leftBytes + LOG_LIMIT_BYTES) gap ??= makeGap();
    if (gap) await gap;
    const running = read();
    reading.add(running);
    return running.finally(() => reading.delete(running));
  };
});
