import sharp from 'sharp';
import type { Sharp } from 'sharp';

const blank = (width: number, height: number, channels: 3 | 4) =>
  sharp({ create: { width, height, channels, background: '#1c6fd1cc' } });

const fileOf = async (name: string, image: Sharp) => new File([new Uint8Array(await image.toBuffer())], name);

/** Just within the limit of 50 megapixels. */
const LARGEST = [8160, 6120] as const;

/** It takes 150 MB to decode, however plain it is. */
export const largestProgressiveJpeg = () =>
  fileOf('progressive.jpg', blank(...LARGEST, 3).jpeg({ progressive: true }));

/** Each is within an image's limits, and would take 300 MB or more to decode. */
export const TOO_HEAVY_TO_SHRINK = {
  'a progressive JPEG in full colour': () =>
    fileOf('full.jpg', blank(...LARGEST, 3).jpeg({ progressive: true, chromaSubsampling: '4:4:4' })),
  'an interlaced PNG of 16 bits': () =>
    fileOf(
      'interlaced.png',
      blank(7000, 5000, 4).toColourspace('rgb16').png({ progressive: true, compressionLevel: 1 }),
    ),
  'a PNG a million pixels wide': () =>
    fileOf('wide.png', blank(1_000_000, 2, 4).png({ compressionLevel: 1 })),
};
