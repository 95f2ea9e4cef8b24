import type { Layout } from '@pilotlight/sync-protocol/paperwork/pdf';
import sharp from 'sharp';
import { print } from '../../api/src/demo/firm/print.ts';

export async function pdfOf(...pages: string[]) {
  const layout: Layout = {
    pageSize: 'A4',
    pageMargins: [60, 80, 60, 80],
    language: 'en-GB',
    info: { title: 'Manual', author: '', creator: '' },
    defaultStyle: { fontSize: 24 },
    content: pages.map((text, index) => ({ text, ...(index > 0 && { pageBreak: 'before' }) })),
    footer: () => ({ text: '' }),
  };
  return new File([new Uint8Array(await print(layout, 'Helvetica'))], 'manual.pdf');
}

/** A photo for a file input. Each `number` gives different bytes. */
export async function photo(number: number, { width = 800, height = 600 } = {}) {
  const background = { r: (number * 67) % 256, g: (number * 29 + 90) % 256, b: 180 };
  const buffer = await sharp({ create: { width, height, channels: 3, background } })
    .jpeg()
    .toBuffer();
  return { name: `photo-${number}.jpg`, mimeType: 'image/jpeg', buffer };
}
