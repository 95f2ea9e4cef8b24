// The part of pdfmake that Pilotlight uses. Its published types would bring Node's and the DOM's
// globals into every package, and then nothing would keep them out of code that cannot have them.

type Margin = [left: number, top: number, right: number, bottom: number];

export interface Style {
  fontSize?: number;
  bold?: boolean;
  italics?: boolean;
  color?: string;
  fillColor?: string;
  alignment?: 'left' | 'center' | 'right';
  margin?: Margin;
}

export interface Line {
  type: 'polyline';
  points: { x: number; y: number }[];
  lineWidth: number;
  lineColor: string;
  lineCap?: 'round';
  lineJoin?: 'round';
}

interface Table {
  widths: number[];
  body: Block[][];
  headerRows?: number;
  dontBreakRows?: boolean;
}

type Content =
  | { text: string }
  | { stack: Block[] }
  | { columns: Block[]; columnGap?: number }
  | { image: string; fit: [width: number, height: number] }
  | { canvas: Line[] }
  | { table: Table; layout: Record<string, () => number | string> };

/** Lengths are in points. */
export type Block = Content &
  Style & { width?: number; colSpan?: number; unbreakable?: boolean; pageBreak?: 'before' };

export interface Layout {
  pageSize: 'A4';
  pageMargins: Margin;
  language: string;
  watermark?: { text: string; color: string; opacity: number };
  info: { title: string; author: string; creator: string };
  defaultStyle: Style;
  content: Block[];
  footer(page: number, pages: number): Block;
}

export interface PdfMaker {
  setFonts(fonts: Record<string, Record<string, string>>): void;
  createPdf(layout: Layout): { getBuffer(): Promise<Uint8Array> };
}

/** Upright JPEGs or PNGs, as data addresses. */
export interface Pictures {
  logo?: string;
  /** By each photo's uid. */
  photos: Record<string, string>;
}
