import type { Layout } from '@pilotlight/sync-protocol/paperwork/pdf';
import sharp from 'sharp';
import { print } from '../../api/src/platform/print.ts';

export async function manualOf(pages: Pick<Layout, 'pageMargins' | 'defaultStyle' | 'content'>) {
  const info = { title: 'Manual', author: '', creator: '' };
  const layout: Layout = { pageSize: 'A4', language: 'en-GB', info, footer: () => ({ text: '' }), ...pages };
  return new File([new Uint8Array(await print(layout, 'Helvetica'))], 'manual.pdf');
}

export function pdfOf(...pages: string[]) {
  const content = pages.map((text, index) => ({ text, ...(index > 0 && { pageBreak: 'before' }) }));
  return manualOf({ pageMargins: [60, 80, 60, 80], defaultStyle: { fontSize: 24 }, content });
}

/** A photo for a file input. Each `number` gives different bytes. */
export async function photo(number: number, { width = 800, height = 600 } = {}) {
  const background = { r: (number * 67) % 256, g: (number * 29 + 90) % 256, b: 180 };
  const buffer = await sharp({ create: { width, height, channels: 3, background } })
    .jpeg()
    .toBuffer();
  return { name: `photo-${number}.jpg`, mimeType: 'image/jpeg', buffer };
}
