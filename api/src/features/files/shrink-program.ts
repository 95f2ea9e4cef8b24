// Run by shrink.ts. It prints a small copy of an image, or nothing if that would need too much memory.
import sharp from 'sharp';
import type { Metadata } from 'sharp';

/** About the most rows of a PNG that libvips was seen to hold at once. A very wide one costs more than its own rows. */
const ROWS_HELD = 2000;

function pngFits({ width, height, channels, depth, isProgressive }: Metadata, mostMb: number): boolean {
  const rowBytes = width * channels * (depth === 'ushort' ? 2 : 1);
  return rowBytes * (ROWS_HELD + (isProgressive ? height : 0)) <= mostMb * 1e6;
}

const [file, side, mostMb] = process.argv.slice(2);
// Part of a photo is worth more than none, so damage is put up with as far as it can be.
const image = sharp(file, { autoOrient: true, failOn: 'none' });
try {
  const metadata = await image.metadata();
  if (metadata.format !== 'png' || pngFits(metadata, Number(mostMb))) {
    const small = image.resize(Number(side), Number(side), { fit: 'inside', withoutEnlargement: true });
    process.stdout.write(await small.toBuffer());
  }
} catch (error) {
  if (!/memory limit|pixel limit/i.test(String(error))) throw error;
}
