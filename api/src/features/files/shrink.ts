import { execFile } from 'node:child_process';
import type { ExecFileException } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { moduleBeside } from '../../platform/files.ts';
import { Problem } from '../../platform/problem.ts';
import type { Store } from '../../store/store.ts';
import { uploadFile } from '../../store/uploads.ts';

/** Enough for a progressive JPEG of 50 megapixels with its colour at half size, as is usual. */
const MOST_MB = 160;
const LONGEST_MS = 60_000;

/**
 * In a process of its own. Here it would take one of the four threads that tokens, gzip and files wait for,
 * and each of those would keep 50 MB of a large image for good.
 */
async function shrink(file: string, longestSidePx: number): Promise<Buffer | null> {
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
    throw code === 1 ? new Problem('wrong-type', 'This image is damaged: it cannot be drawn.') : error;
  }
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * An upright copy of a JPEG or PNG in the same format, without the camera's metadata. One is made at a time.
 * Gives null if it would take too much memory or time, or if it is unwanted when its turn comes.
 */
export function shrunkCopy(
  { dataDir }: Pick<Store, 'dataDir'>,
  upload: Upload,
  { longestSidePx, isWanted = () => true }: { longestSidePx: number; isWanted?: () => boolean },
): Promise<Buffer | null> {
  const copy = queue.then(() =>
    isWanted() ? shrink(uploadFile(dataDir, upload.path), longestSidePx) : null,
  );
  queue = copy.catch(() => {});
  return copy;
}
