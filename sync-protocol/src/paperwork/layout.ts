import { DOCUMENT_TITLES } from '../records/document.ts';
import type { DocumentRecord } from '../records/document.ts';
import type { Firm } from '../records/firm.ts';
import { documentName, documentNumber } from '../rules/document-number.ts';
import { applianceRecordPages } from './appliance-record.ts';
import { COLOURS, lines, PAGE_MARGIN, PAGE_WIDTH, passage, words } from './blocks.ts';
import { territoryOf } from './gas-law.ts';
import { gasSafetyPages } from './gas-safety.ts';
import { jobSheetPages } from './job-sheet.ts';
import type { Block, Layout, Pictures } from './pdf.ts';
import { warningNoticePages } from './warning-notice.ts';

const LOGO = { width: 150, height: 56 };

function letterhead({ firm }: DocumentRecord, logo: string | undefined): Block {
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

function title(uid: string | null, { details: { kind }, jobNumber, jobReference }: DocumentRecord): Block {
  const reference = [
    words(uid ? documentNumber(kind, uid) : 'Not issued', { fontSize: 11, bold: true }),
    words(`Job ${jobNumber || jobReference}`, { color: COLOURS.quiet }),
  ];
  return {
    columns: [
      words(DOCUMENT_TITLES[kind], { fontSize: 19, bold: true }),
      { stack: reference, alignment: 'right' },
    ],
    margin: [0, 16, 0, 0],
  };
}

/** What a page needs that the signed record does not hold. */
type Extras = Pictures & Partial<Pick<Firm, 'holidayRegion'>>;

function pagesOf({ details, ...record }: DocumentRecord, extras: Extras): Block[] {
  const territory = territoryOf(extras.holidayRegion, [record.firm.address, details.address]);
  if (details.kind === 'gas-safety') return gasSafetyPages({ ...record, details }, territory);
  if (details.kind === 'warning-notice') return warningNoticePages({ ...record, details }, territory);
  if (details.kind === 'job-sheet') return jobSheetPages({ ...record, details }, extras);
  return applianceRecordPages({ ...record, details });
}

/** A document's A4 pages, for pdfmake to print in Roboto. With no `uid` they are a draft, and say so across each page. */
export function layOut(uid: string | null, record: DocumentRecord, extras: Extras): Layout {
  const { replaces, details } = record;
  const name = uid ? documentName(details.kind, uid) : `Draft ${DOCUMENT_TITLES[details.kind].toLowerCase()}`;
  const voided = replaces
    ? passage(`This replaces ${documentNumber(details.kind, replaces.uid)}, which is void`, replaces.reason)
    : [];
  return {
    pageSize: 'A4',
    pageMargins: [PAGE_MARGIN, PAGE_MARGIN, PAGE_MARGIN, 52],
    language: 'en-GB',
    ...(!uid && { watermark: { text: 'DRAFT', color: COLOURS.quiet, opacity: 0.15 } }),
    info: { title: name, author: record.firm.name, creator: 'Pilotlight' },
    defaultStyle: { fontSize: 9, color: COLOURS.ink },
    content: [letterhead(record, extras.logo), title(uid, record), ...voided, ...pagesOf(record, extras)],
    footer: (page, pages) => ({
      columns: [words(name), words(`Page ${page} of ${pages}`, { alignment: 'right' })],
      fontSize: 8,
      color: COLOURS.quiet,
      margin: [PAGE_MARGIN, 16, PAGE_MARGIN, 0],
    }),
  };
}
