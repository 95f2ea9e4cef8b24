import type { FirmFields } from '../records/firm.ts';
import { COLOURS, lines, PAGE_MARGIN, PAGE_WIDTH, words } from './blocks.ts';
import type { Block, Layout } from './pdf.ts';

// What every printed document has: the letterhead, a title and numbered pages.

const LOGO = { width: 150, height: 56 };

export interface Page {
  firm: Pick<FirmFields, 'name' | 'address' | 'phone' | 'email' | 'gasSafeNumber'>;
  /** A data address. */
  logo?: string;
  title: string;
  /** Its number, and a line to go under that. */
  reference: [string, string];
  /** At the foot of each page, and as the file's title. */
  name: string;
  /** A draft says so across each page. */
  isDraft: boolean;
}

function letterhead({ firm, logo }: Page): Block {
  const contact = lines(
    firm.address.split(/,?\s*\n/).join(', '),
    [firm.phone, firm.email].filter(Boolean).join('  ·  '),
    firm.gasSafeNumber && `Gas Safe registration number ${firm.gasSafeNumber}`,
  );
  const stack = [words(firm.name, { fontSize: 13, bold: true }), words(contact, { color: COLOURS.quiet })];
  const picture: Block[] = logo ? [{ image: logo, fit: [LOGO.width, LOGO.height], alignment: 'right' }] : [];
  return {
    columns: [
      { stack, width: PAGE_WIDTH - LOGO.width },
      { stack: picture, width: LOGO.width },
    ],
  };
}

function titleRow({ title, reference: [number, under] }: Page): Block {
  const stack = [words(number, { fontSize: 11, bold: true }), words(under, { color: COLOURS.quiet })];
  return {
    columns: [words(title, { fontSize: 19, bold: true }), { stack, alignment: 'right' }],
    margin: [0, 16, 0, 0],
  };
}

/** A4 pages, for pdfmake to print in Roboto. */
export function onPages(paper: Page, content: Block[]): Layout {
  const { name, firm, isDraft } = paper;
  return {
    pageSize: 'A4',
    pageMargins: [PAGE_MARGIN, PAGE_MARGIN, PAGE_MARGIN, 52],
    language: 'en-GB',
    ...(isDraft && { watermark: { text: 'DRAFT', color: COLOURS.quiet, opacity: 0.15 } }),
    info: { title: name, author: firm.name, creator: 'Pilotlight' },
    defaultStyle: { fontSize: 9, color: COLOURS.ink },
    content: [letterhead(paper), titleRow(paper), ...content],
    footer: (page, pages) => ({
      columns: [words(name), words(`Page ${page} of ${pages}`, { alignment: 'right' })],
      fontSize: 8,
      color: COLOURS.quiet,
      margin: [PAGE_MARGIN, 16, PAGE_MARGIN, 0],
    }),
  };
}
