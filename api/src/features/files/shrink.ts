import { execFile } from 'node:child_process';
import type { ExecFileException } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import sharp from 'sharp';
import type { Metadata } from 'sharp';
import { moduleBeside } from '../../platform/files.ts';
import { Problem } from '../../platform/problem.ts';
import type { Store } from '../../store/store.ts';
import { uploadFile } from '../../store/uploads.ts';
import { smallCopy } from './small-copy.ts';

/** Enough for a progressive JPEG of 50 megapixels with its colour at half size, as is usual. */
const MOST_MB = 160;
const LONGEST_MS = 60_000;

/** A phone's usual 12 megapixels. An ordinary JPEG is shrunk as it is read, so that takes little memory. */
const LIGHT_SIDE_PX = 4096;

function damaged(): never {
  throw new Problem('wrong-type', 'This image is damaged: it cannot be drawn.');
}

/**
 * In a process of its own. Here it would take one of the four threads that tokens, gzip and files wait for,
 * and each of those would keep 50 MB of a large image for good.
 */
async function shrinkApart(file: string, longestSidePx: number): Promise<Buffer | null> {
  const program = fileURLToPath(moduleBeside(import.meta.url, 'shrink-program'));
  const args = [program, file, String(longestSidePx), String(MOST_MB)];
  // A progressive JPEG is held whole, and only libjpeg knows at what size. It reads its limit from JPEGMEM.
  const env = { ...process.env, JPEGMEM: `${MOST_MB}M` };
  const options = { env, encoding: 'buffer', maxBuffer: Infinity, timeout: LONGEST_MS } as const;
  try {
    const { stdout } = await promisify(execFile)(process.execPath, args, options);
    return stdout.length > 0 ? stdout : null;
  } catch (error) {
    const { code, signal } = error as ExecFileException;
    if (signal) return null;
    if (code === 1) damaged();
    throw error;
  }
}

function isLight({ format, width, height, isProgressive }: Metadata): boolean {
  const isHeldWhole = isProgressive || format !== 'jpeg';
  return Math.max(width, height) <= (isHeldWhole ? LIGHT_SIDE_PX / 2 : LIGHT_SIDE_PX);
}

/** Apart, so that an everyday photo never waits behind a heavy one. */
const queues: Record<'light' | 'heavy', Promise<unknown>> = {
  light: Promise.resolve(),
  heavy: Promise.resolve(),
};

/**
 * A small copy of a JPEG or PNG. One of each weight is made at a time. Gives null if the file is missing, if it
 * would take too much memory or time, or if it is unwanted when its turn comes.
 */
export async function shrunkCopy(
  { dataDir }: Pick<Store, 'dataDir'>,
  upload: Upload,
  { longestSidePx, isWanted = () => true }: { longestSidePx: number; isWanted?: () => boolean },
): Promise<Buffer | null> {
  const file = uploadFile(dataDir, upload.path);
  if (!existsSync(file)) return null;
  const metadata = await sharp(file, { failOn: 'none', limitInputPixels: false }).metadata().catch(damaged);
  const weight = isLight(metadata) ? 'light' : 'heavy';
  const copy = queues[weight].then(() => {
    if (!isWanted()) return null;
    return weight === 'light'
      ? smallCopy(file, longestSidePx).catch(damaged)
      : shrinkApart(file, longestSidePx);
  });
  queues[weight] = copy.catch(() => {});
  return copy;
}
