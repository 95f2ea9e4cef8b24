import { createRequire } from 'node:module';
import type { Layout, PdfMaker } from '@pilotlight/sync-protocol/paperwork/pdf';

interface ServerPdfMaker extends PdfMaker {
  setUrlAccessPolicy(allow: (url: string) => boolean): void;
  setLocalAccessPolicy(allow: (file: string) => boolean): void;
}

// Helvetica is not embedded, so it is far quicker, but it holds Western European letters only.
const FONTS = { Roboto: 'pdfmake/fonts/Roboto.js', Helvetica: 'pdfmake/standard-fonts/Helvetica.js' };

const require = createRequire(import.meta.url);

/** Prints as a phone does. pdfmake is loaded only now, because a real firm's main thread never needs it. */
export function print(layout: Layout, font: keyof typeof FONTS = 'Roboto'): Promise<Uint8Array> {
  const pdfMake: ServerPdfMaker = require('pdfmake');
  const faces: Record<string, string> = require(FONTS[font])[font];
  // This is the name of pdfmake's default font.
  pdfMake.setFonts({ Roboto: faces });
  pdfMake.setUrlAccessPolicy(() => false);
  pdfMake.setLocalAccessPolicy((file) => Object.values(faces).includes(file));
  return pdfMake.createPdf(layout).getBuffer();
}
