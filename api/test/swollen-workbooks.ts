import { zipOf } from './workbook.ts';

const MB = 2 ** 20;
const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

type Piece = string | Iterable<string>;

/** `text` over and over, to about this size. */
export function* repeated(text: string, megabytes: number) {
  const block = text.repeat(Math.ceil(MB / 16 / text.length));
  for (let length = 0; length < megabytes * MB; length += block.length) yield block;
}

function* joined(...pieces: Piece[]) {
  for (const piece of pieces) yield* typeof piece === 'string' ? [piece] : piece;
}

const link = (type: string, target: string) =>
  `<Relationship Id="${type}" Type="${TYPES}/${type}" Target="${target}"/>`;

export const inline = (...text: Piece[]) => joined('<c t="inlineStr"><is><t>', ...text, '</t></is></c>');
export const row = (...cells: Piece[]) => joined('<row>', ...cells, '</row>');
export const shared = (text: Piece) => joined('<si><t>', text, '</t></si>');

export type Parts = Partial<Record<'rows' | 'strings' | 'styles' | 'links' | 'tabs', Piece[]>>;

/** A workbook headed Surname, Notes and Shoe size, with this XML put into its parts. */
export function workbookWith({ rows = [], strings = [], styles = [], links = [], tabs = [] }: Parts) {
  const headings = row(inline('Surname'), inline('Notes'), inline('Shoe size'));
  const usual = ['worksheet', 'styles', 'sharedStrings'].map((type) => link(type, `${type}.xml`));
  return zipOf({
    '_rels/.rels': `<Relationships>${link('officeDocument', 'workbook.xml')}</Relationships>`,
    '_rels/workbook.xml.rels': joined('<Relationships>', ...usual, ...links, '</Relationships>'),
    'workbook.xml': joined('<workbook><sheet name="People" r:id="worksheet"/>', ...tabs, '</workbook>'),
    'worksheet.xml': joined('<worksheet><sheetData>', headings, ...rows, '</sheetData></worksheet>'),
    'styles.xml': joined('<styleSheet>', ...styles, '</styleSheet>'),
    'sharedStrings.xml': joined('<sst>', ...strings, '</sst>'),
  });
}

const FIRST_SHARED = '<c t="s"><v>0</v></c>';

/** Each way for a workbook to be small when zipped and huge in memory, and what its refusal must say. */
export function swollenWorkbooks(megabytes: number): Record<string, [Parts, RegExp]> {
  const many = (text: string) => repeated(text, megabytes);
  const longText = [...shared('x'.repeat(30_000))];
  return {
    'a cell': [{ rows: [row(inline('Bell'), inline(many('x')))] }, /"row":2,"column":"Column B".*over 4 MB/],
    'a shared cell': [{ strings: [shared(many('Mind the dog. '))] }, /over 4 MB.*Mind the dog/],
    'a cell in many runs': [{ strings: ['<si>', many('<t>Mind the dog. </t>'), '</si>'] }, /Mind the dog/],
    'a row of one shared text': [
      { strings: longText, rows: [row(FIRST_SHARED.repeat(16_000))] },
      /"row":2.*over 4 MB/,
    ],
    'rows of one shared text': [
      { strings: longText, rows: [`<row>${FIRST_SHARED.repeat(100)}</row>`.repeat(1000)] },
      /at most 200 MB of text/,
    ],
    'a tag': [
      { rows: ['<row', Array.from({ length: 400_000 }, (_, at) => ` a${at}=""`).join(''), '/>'] },
      /tag over 1 MB long, in worksheet.xml/,
    ],
    'an attribute': [
      { styles: ['<numFmt formatCode="', many('['), '"/>'] },
      /tag over 1 MB long, in styles.xml/,
    ],
    'a remark': [{ tabs: ['<!--', many('x'), '-->'] }, /tag over 1 MB long, in workbook.xml/],
    nesting: [{ rows: [many('<a>')] }, /nested more than 64 deep/],
    styles: [{ styles: ['<cellXfs>', many('<xf/>'), '</cellXfs>'] }, /more than 200,000 styles/],
    links: [{ links: [many('<Relationship Id="a"/>')] }, /more than 10,000 parts/],
    tabs: [{ tabs: [many('<sheet r:id="worksheet"/>')] }, /more than 1,000 sheets/],
  };
}
