import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { isDiskFull } from '../platform/problem.ts';

// Deleting a file is a write to the database, so it needs room before it makes any. This file holds that room.

export const SPARE_ROOM_NAME = 'spare-room';

const SPARE_BYTES = 8 * 1024 * 1024;

/** Takes as much of the room as the disk has. */
export function keepSpareRoom(dataDir: string): void {
  const file = path.join(dataDir, SPARE_ROOM_NAME);
  const shortBytes = SPARE_BYTES - (statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  try {
    // Random, because a disk that compresses would keep no room for zeros.
    if (shortBytes > 0) appendFileSync(file, randomBytes(shortBytes));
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
    keepSpareRoom(dataDir);
  }
}
