import type { Block, Style } from './pdf.ts';

export const PAGE_MARGIN = 40;
export const PAGE_WIDTH = 515;
export const COLOURS = {
  ink: '#1a2230',
  quiet: '#5c687b',
  rule: '#c3cbd8',
  tint: '#eef1f6',
  danger: '#a81a1a',
};

const PADDING = 6;
const RULE = 0.5;
/** However narrow its columns, a block that holds no more than this fits on a page. */
const SHORT = { characters: 900, lines: 25 };

/** People's own text. Accents are joined to their letters, which the font draws better. */
export function words(typed: string, style: Style = {}): Block {
  const text = typed
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/(?!\n)\p{Cc}/gu, ' ');
  return { text, ...style };
}

/** A small label over its value. A dash stands for no answer. */
export function fact(label: string, value: string, style: Style = {}): Block {
  return { stack: [words(label, { fontSize: 7.5, color: COLOURS.quiet }), words(value || '–', style)] };
}

/** An answer in words. One that calls for attention is bold as well as red, for a black and white printer. */
export function answered<Value extends string>(
  label: string,
  value: Value | '',
  wording: Record<Value, string>,
): Block {
  return fact(label, value && wording[value], value === 'fail' ? { bold: true, color: COLOURS.danger } : {});
}

export function lines(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** A cell that takes `columns` places in its row. */
export function across(columns: number, cell: Block): Block[] {
  return [{ ...cell, colSpan: columns }, ...Array.from({ length: columns - 1 }, () => words(''))];
}

/**
 * A ruled table whose columns share the page as `shares` says. The widths are fixed,
 * because pdfmake would let one long word push a flexible column off the page.
 */
export function grid(shares: number[], body: Block[][], headerRows = 0): Block {
  const total = shares.reduce((sum, share) => sum + share);
  const widths = shares.map((share) => (PAGE_WIDTH * share) / total - 2 * PADDING - RULE);
  return {
    table: { widths, body, headerRows: isShort(body[0] ?? []) ? headerRows : 0 },
    layout: {
      hLineWidth: () => RULE,
      vLineWidth: () => RULE,
      hLineColor: () => COLOURS.rule,
      vLineColor: () => COLOURS.rule,
      paddingLeft: () => PADDING,
      paddingRight: () => PADDING,
      paddingTop: () => 3,
      paddingBottom: () => 3,
    },
  };
}

function textIn(block: Block): string {
  if ('text' in block) return block.text;
  if ('stack' in block) return block.stack.map(textIn).join('');
  if ('columns' in block) return block.columns.map(textIn).join('');
  return 'table' in block ? block.table.body.map((row) => row.map(textIn).join('')).join('\n') : '';
}

/** Only what is short may be kept whole or repeated: pdfmake drops what it can neither fit nor break. */
function isShort(stack: Block[]): boolean {
  const text = textIn({ stack });
  return text.length <= SHORT.characters && text.split('\n').length <= SHORT.lines;
}

/** A table of many rows under a repeated heading. Short rows are kept whole. */
export function listing(shares: number[], body: Block[][]): Block {
  const block = grid(shares, body, 1);
  const whole = 'table' in block && { table: { ...block.table, dontBreakRows: body.every(isShort) } };
  return { ...block, ...whole, margin: [0, 10, 0, 0] };
}

/** Keeps blocks on one page, unless they are long. */
export function together(...stack: Block[]): Block {
  return { stack, unbreakable: isShort(stack), margin: [0, 10, 0, 0] };
}

export function heading(title: string): Block {
  return words(title, { fontSize: 11, bold: true, margin: [0, 2, 0, 4] });
}

/** A box under a title, which is repeated if the box runs over the page. With no text there is none. */
export function passage(title: string, typed: string): Block[] {
  const body = [[words(title, { bold: true, fillColor: COLOURS.tint })], [words(typed)]];
  return typed ? [together(grid([1], body, 1))] : [];
}
