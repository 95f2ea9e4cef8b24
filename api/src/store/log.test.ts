import { statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { snapshotAsync } from './database.ts';
import { LOG_LIMIT_BYTES, readGate } from './log.ts';
import type { ReadGate } from './log.ts';
import { readMeta, writeMeta } from './meta.ts';
import { openToRead } from './soundness.ts';
import { databaseFile, openStore } from './store.ts';

const WRITE_BYTES = 1024 * 1024;
const WRITES = 60;

function busyStore() {
  const store = openStore({ dataDir: scratchFolder() });
  onTestFinished(() => store.close());
  let written = 0;
  const logBytes = () => statSync(`${databaseFile(store.dataDir)}-wal`).size;
  const write = () => writeMeta(store.db, 'note', String((written += 1) % 10).repeat(WRITE_BYTES));

  /** Writes while two readers take turns to finish, so that one is always reading. Gives the log's greatest size. */
  async function writeUnderReaders(gate: ReadGate) {
    const writing = new AbortController();
    async function keepReading(turnsLate: number) {
      using db = openToRead(store.dataDir);
      if (turnsLate) await nextTurn();
      const read = async () => [readMeta(db, 'demo'), await nextTurn(), await nextTurn()];
      while (!writing.signal.aborted) await gate(() => snapshotAsync(db, read));
    }
    const readers = [keepReading(0), keepReading(1)];
    let most = 0;
    for (let count = 0; count < WRITES; count++) {
      write();
      most = Math.max(most, logBytes());
      await nextTurn();
    }
    writing.abort();
    await Promise.all(readers);
    return most;
  }
  return { ...store, logBytes, write, writeUnderReaders };
}

test('reads that overlap grow the log with every write, unless they go through the gate', async () => {
  const [gated, free] = [busyStore(), busyStore()];
  expect(await free.writeUnderReaders((read) => read())).toBeGreaterThan(WRITES * WRITE_BYTES);
  expect(await gated.writeUnderReaders(readGate(gated.db))).toBeLessThan(LOG_LIMIT_BYTES * 1.5);
});

test('reads carry on while a backup keeps the log from being emptied, and it shrinks afterwards', async () => {
  const { db, dataDir, logBytes, write, writeUnderReaders } = busyStore();
  using backup = openToRead(dataDir);
  await snapshotAsync(backup, async () => {
    readMeta(backup, 'demo');
    expect(await writeUnderReaders(readGate(db))).toBeGreaterThan(WRITES * WRITE_BYTES);
  });
  write();
  write();
  expect(logBytes()).toBeLessThanOrEqual(LOG_LIMIT_BYTES);
});

test.each(['/api/customer', '/api/customerCSV'])('%s reads through the gate', async (url) => {
  const { store, dataDir, admin } = await startFirm();
  writeMeta(store.db, 'note', 'x'.repeat(LOG_LIMIT_BYTES));
  expect((await admin.get(url)).status).toBe(200);
  expect(statSync(`${databaseFile(dataDir)}-wal`).size).toBe(0);
});
