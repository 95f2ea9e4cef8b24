import sharp from 'sharp';

export async function picture({ width = 64, height = 48, background = '#1c6fd1', name = 'photo.jpg' } = {}) {
  const image = sharp({ create: { width, height, channels: 3, background } });
  const bytes = await (name.endsWith('.png') ? image.png() : image.jpeg()).toBuffer();
  return new File([new Uint8Array(bytes)], name);
}

/** Stored 1,600 wide and 800 high, with a tag that says to stand it on end, as a phone's camera does. */
export async function sidewaysPicture() {
  const flat = await picture({ width: 1600, height: 800 });
  const bytes = await sharp(await flat.bytes())
    .withMetadata({ orientation: 6 })
    .toBuffer();
  return new File([new Uint8Array(bytes)], 'sideways.jpg');
}
