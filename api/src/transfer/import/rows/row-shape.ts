import type { ImportProblem } from '@pilotlight/sync-protocol/wire/import';
import { columnName } from '../layout.ts';
import type { Layout } from '../layout.ts';
import { fileRefusal, quoted } from '../refusals.ts';
import { UNCLOSED_QUOTE } from '../sheets/csv.ts';
import { isBlank, textOf } from '../sheets/sheet.ts';
import type { Row } from '../sheets/sheet.ts';

const TOTAL = /^(?:grand |sub-? ?)?totals?\b(?::|$| ?:? ?\(?\d)/i;
const UNIT =
  /^[([]?(?:£|-|gbp|[dmy]+\W[dmy]+\W[dmy]+|y\/n|yes\/no)[)\]]?$|^\([^()\d]{1,12}\)$|^\[[^[\]\d]{1,12}\]$/i;

/** Names a row that is part of the page and not of the list. */
export function furnitureIn(
  { cells, number }: Row,
  { headings, samples, mapping }: Layout,
): string | undefined {
  const first = textOf(cells.find((cell) => !isBlank(cell))).trim();
  const rest = (): string[] => cells.map((cell) => textOf(cell).trim()).filter(Boolean);
  if (/^[-=_*`~]{3}/.test(first) && rest().every((text) => /^(?:[-=_*~ ]+|```\w*)$/.test(text)))
    return 'a ruled line';
  if (TOTAL.test(first) && rest().every((text, index) => index === 0 || !/\p{L}/u.test(text)))
    return 'a total';
  if (headings.every((heading, index) => heading.trim() === textOf(cells[index]).trim()))
    return 'the headings again';
  if (number === samples[0]?.number && rest().every((text) => UNIT.test(text))) return 'a row of units';
  const isUsed = cells.some((cell, index) => mapping[index] !== null && !isBlank(cell));
  return isUsed ? undefined : 'blank in every column that is imported';
}

/** Two stray quotation marks make one cell of the rows between them. A real cell can look the same. */
export function swallowedRowNote({ cells, number }: Row, layout: Layout): string | undefined {
  const { separator } = layout.sheet;
  if (!separator) return undefined;
  const width = Math.max(layout.headings.length, 2);
  const widthOf = (line: string): number => line.split(separator).length;
  for (const [index, cell] of cells.map(textOf).entries()) {
    if (!/[\r\n]/.test(cell)) continue;
    const [first = '', ...later] = cell.split(/[\r\n]+/);
    // If the first line finishes this row, the cells after this one may finish the last line's.
    const after = index + widthOf(first) >= width ? cells.length - index - 1 : 0;
    const line = later.find((each, at) => widthOf(each) + (at === later.length - 1 ? after : 0) >= width);
    if (line !== undefined) {
      return (
        `Row ${number} has a line in ${quoted(columnName(layout, index))} that looks like a row of its own: ` +
        `${quoted(line)}. If it is one, remove the stray quotation marks (") round it.`
      );
    }
  }
  return undefined;
}

/** Catches a text file's row whose cells are not under their headings. */
export function misshapen({ cells, number: row }: Row, layout: Layout): ImportProblem | undefined {
  const { separator } = layout.sheet;
  if (!separator) return undefined;
  const width = layout.headings.length;
  const swallowing = cells.map(textOf).findIndex((cell) => {
    if (!cell.startsWith('"') || !/[\r\n]/.test(cell)) return false;
    const held = cell.split(separator).length;
    return held >= Math.max(width, 2) || (held > 1 && cells.length !== width);
  });
  // Leaving this row out would lose the rows inside it without a word.
  if (swallowing !== -1)
    throw fileRefusal({ row, column: columnName(layout, swallowing), message: UNCLOSED_QUOTE });

  const stray = cells.findIndex((cell, index) => index >= width && !isBlank(cell));
  if (stray === -1) return undefined;
  const mend = `Put quotation marks round any value that has ${separator === '\t' ? 'a tab' : `a "${separator}"`} in it.`;
  return {
    row,
    column: columnName(layout, stray),
    message: `This row has more cells than there are headings. ${mend}`,
  };
}
