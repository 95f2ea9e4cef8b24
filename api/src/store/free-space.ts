import { randomBytes, randomUUID } from 'node:crypto';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDiskFull } from '../platform/problem.ts';

const TRIAL_BYTES = 1024 * 1024;

/** A disk that can hold no more files has no room, however many bytes are left. */
export function freeBytes(folder: string): number {
  const { bavail, bsize, files, ffree } = statfsSync(folder);
  return files > 0 && ffree === 0 ? 0 : bavail * bsize;
}

/** Tries it, because a quota does not show in the disk's figures. */
export function hasRoomToWrite(folder: string): boolean {
  const trial = path.join(folder, `pilotlight-trial-${randomUUID()}`);
  try {
    writeFileSync(trial, randomBytes(TRIAL_BYTES), { flush: true });
    return true;
  } catch (error) {
    if (isDiskFull(error)) return false;
    throw error;
  } finally {
    rmSync(trial, { force: true });
  }
}
