import type { JobSheet } from '../records/document-details.ts';
import type { DocumentRecord } from '../records/document.ts';
import { moneyTakenLabel, totalTakenPence } from '../records/doorstep-payment.ts';
import { formatDay } from '../rules/days.ts';
import { formatPounds } from '../rules/money.ts';
import { COLOURS, fact, grid, heading, lines, PAGE_WIDTH, passage, together, words } from './blocks.ts';
import type { Block, Pictures } from './pdf.ts';
import { signatures } from './signatures.ts';

const PHOTO_GAP = 15;
const PHOTO = { width: (PAGE_WIDTH - PHOTO_GAP) / 2, height: 200 };

export function partsTable(parts: JobSheet['parts'], name: string): Block[] {
  if (parts.length === 0) return [];
  const title = { bold: true, fillColor: COLOURS.tint };
  const right = { alignment: 'right' } as const;
  const body = [
    [words(name, title), words('Part number', title), words('Quantity', { ...title, ...right })],
    ...parts.map(({ part, partNumber, quantity }) => [
      words(part),
      words(partNumber),
      words(String(quantity), right),
    ]),
  ];
  return [together(grid([4, 2, 1], body, 1))];
}

/** It is no VAT invoice, and says nothing of what may still be owed. */
function paymentsReceived({ payments = [] }: JobSheet): Block[] {
  const total = payments.length > 1 && `${formatPounds(totalTakenPence(payments))} in all`;
  return passage('Payment received', lines(...payments.map(moneyTakenLabel), total));
}

function photoRows({ photos }: JobSheet, pictures: Pictures): Block[] {
  const cells = photos.map(({ uid, description }): Block => {
    const image = pictures.photos[uid];
    if (!image) throw new Error(`The photo "${description}" was not supplied.`);
    const caption = words(description, { color: COLOURS.quiet, margin: [0, 3, 0, 0] });
    return { width: PHOTO.width, stack: [{ image, fit: [PHOTO.width, PHOTO.height] }, caption] };
  });
  return Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) =>
    together(...(row === 0 ? [heading('Photos')] : []), {
      columns: cells.slice(2 * row, 2 * row + 2),
      columnGap: PHOTO_GAP,
    }),
  );
}

export function jobSheetPages(record: DocumentRecord<JobSheet>, pictures: Pictures): Block[] {
  const { details } = record;
  const facts = [
    fact('Customer', lines(record.customerName, details.address)),
    fact('Type of work', details.typeOfWork),
    fact('Date', formatDay(record.date), { bold: true }),
  ];
  return [
    together(grid([2, 1, 1], [facts])),
    ...passage('Work done', details.workDone),
    ...partsTable(details.parts, 'Parts used'),
    ...passage('Further work needed', details.furtherWork),
    ...paymentsReceived(details),
    ...photoRows(details, pictures),
    signatures(record, 'The work described on this sheet has been carried out.', 'Customer'),
  ];
}
