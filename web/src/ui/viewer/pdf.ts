import './pdf-polyfills.ts';
// The legacy build is the one that runs on phones a few years old.
import { getDocument, GlobalWorkerOptions } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { PDFDocumentLoadingTask, PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from './pdf-worker.ts?worker&url';

/** Sharp enough to zoom in on a wiring diagram, and well within a phone's canvas limit. */
const LONG_SIDE_PX = Math.min(2400, 2 * innerHeight * devicePixelRatio);

GlobalWorkerOptions.workerSrc = workerUrl;

export type Pdf = PDFDocumentProxy;

export function openPdf(data: ArrayBuffer): PDFDocumentLoadingTask {
  // The content policy allows no WebAssembly, so scans are decoded by the plain script beside the fonts.
  return getDocument({ data, useWasm: false, wasmUrl: '/pdf/', standardFontDataUrl: '/pdf/', verbosity: 0 });
}

export interface DrawnPage {
  canvas: HTMLCanvasElement;
  /** For someone using a screen reader. */
  text: string;
}

export async function drawPage(pdf: Pdf, number: number): Promise<DrawnPage> {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: LONG_SIDE_PX / Math.max(width, height) });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: viewport.width,
    height: viewport.height,
  });
  await page.render({ canvas, viewport }).promise;
  const { items } = await page.getTextContent();
  return { canvas, text: items.map((item) => ('str' in item ? item.str : '')).join(' ') };
}
