import sharp from 'sharp';

/** Upright, in the same format, and without the camera's metadata. */
export function smallCopy(file: string, longestSidePx: number): Promise<Buffer> {
  // Part of a photo is worth more than none, so damage is put up with as far as it can be.
  return sharp(file, { autoOrient: true, failOn: 'none' })
    .resize(longestSidePx, longestSidePx, { fit: 'inside', withoutEnlargement: true })
    .toBuffer();
}
