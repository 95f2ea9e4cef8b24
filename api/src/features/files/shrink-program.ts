// Run by shrink.ts. It prints a small copy of an image, or nothing if that would need too much memory.
import sharp from 'sharp';
import type { Metadata } from 'sharp';
import { smallCopy } from './small-copy.ts';

/** About the most rows of a PNG that libvips was seen to hold at once. A very wide one costs more than its own rows. */
const ROWS_HELD = 2000;

function pngFits({ width, height, channels, depth, isProgressive }: Metadata, mostMb: number): boolean {
  const rowBytes = width * channels * (depth === 'ushort' ? 2 : 1);
  return rowBytes * (ROWS_HELD + (isProgressive ? height : 0)) <= mostMb * 1e6;
}

const [file = '', side, mostMb] = process.argv.slice(2);
try {
  const metadata = await sharp(file, { failOn: 'none' }).metadata();
  if (metadata.format !== 'png' || pngFits(metadata, Number(mostMb)))
    process.stdout.write(await smallCopy(file, Number(side)));
} catch (error) {
  if (!/memory limit|pixel limit/i.test(String(error))) throw error;
}
