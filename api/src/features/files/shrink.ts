import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import sharp from 'sharp';
import type { Metadata } from 'sharp';
import { Problem } from '../../platform/problem.ts';
import type { Store } from '../../store/store.ts';
import { uploadFile } from '../../store/uploads.ts';

/** Enough for a progressive JPEG of 50 megapixels with its colour at half size, as is usual. */
const MOST_MB = 160;

/** About the most rows of a PNG that libvips was seen to hold at once, even of one that has fewer. */
const ROWS_HELD = 2000;

// A progressive JPEG is held whole, and only libjpeg knows at what size. It reads its limit from here.
process.env.JPEGMEM = `${MOST_MB}M`;

function pngFits({ width, height, channels, depth, isProgressive }: Metadata): boolean {
  const rowBytes = width * channels * (depth === 'ushort' ? 2 : 1);
  return rowBytes * (ROWS_HELD + (isProgressive ? height : 0)) <= MOST_MB * 1e6;
}

async function shrink(file: string, longestSidePx: number): Promise<Buffer | null> {
  // Part of a photo is worth more than none, so damage is put up with as far as it can be.
  const image = sharp(file, { autoOrient: true, failOn: 'none' });
  try {
    const metadata = await image.metadata();
    if (metadata.format === 'png' && !pngFits(metadata)) return null;
    return await image
      .resize(longestSidePx, longestSidePx, { fit: 'inside', withoutEnlargement: true })
      .toBuffer();
  } catch (error) {
    if (/memory limit|pixel limit/i.test(String(error))) return null;
    throw new Problem('wrong-type', 'This image is damaged: it cannot be drawn.');
  }
}

/** One at a time. Each takes one of the four threads that Node also needs for tokens, gzip and files. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * An upright copy of a JPEG or PNG in the same format, without the camera's metadata.
 * Gives null if that would take too much memory, or if it is unwanted by the time its turn comes.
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
