import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { isDiskFull } from '../platform/problem.ts';

// Deleting a file is a write to the database, so it needs room before it makes any. This file holds that room.

export const SPARE_ROOM_NAME = 'spare-room';

const SPARE_BYTES = 8 * 1024 * 1024;

/** On ext4 a write that does not fit can leave megabytes unused, unless it is small. */
const STEP_BYTES = 32 * 1024;

export function makeSpareRoom(dataDir: string): void {
  unlessDiskFull(() => appendFileSync(path.join(dataDir, SPARE_ROOM_NAME), ''));
  topUpSpareRoom(dataDir);
}

/** Takes back as much of the room as the disk has, in a folder that keeps any. */
export function topUpSpareRoom(dataDir: string): void {
  const file = path.join(dataDir, SPARE_ROOM_NAME);
  const heldBytes = statSync(file, { throwIfNoEntry: false })?.size ?? SPARE_BYTES;
  // Random, because a disk that compresses would keep no room for zeros.
  unlessDiskFull(() => {
    for (let bytes = heldBytes; bytes < SPARE_BYTES; bytes += STEP_BYTES)
      appendFileSync(file, randomBytes(STEP_BYTES));
  });
}

function unlessDiskFull(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  }
}

/** If `work` finds the disk full, runs it again in the spare room. It must not wait, or others would take that. */
export function withSpareRoom<Result>(
  dataDir: string,
  work: () => Result,
  deservesIt = (): boolean => true,
): Result {
  const file = path.join(dataDir, SPARE_ROOM_NAME);
  try {
    return work();
  } catch (error) {
    if (!isDiskFull(error) || !deservesIt() || !existsSync(file)) throw error;
  }
  truncateSync(file);
  try {
    return work();
  } finally {
    topUpSpareRoom(dataDir);
  }
}
