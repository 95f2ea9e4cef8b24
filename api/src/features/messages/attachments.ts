import { readFile } from 'node:fs/promises';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import { codeOf } from '../../platform/problem.ts';
import type { Attachment } from '../../store/tables/messages.ts';
import { uploadFile } from '../../store/uploads.ts';
import { issuedDocument } from '../documents/queries.ts';
import { creditNotePdf, invoicePdf } from '../invoices/pdfs.ts';
import { quotePdf } from '../quotes/pdfs.ts';
import type { Services } from '../services.ts';
import { cannotSend } from './letters/letter.ts';
import type { MessageRow } from './queries.ts';

type Printing = Pick<Services, 'store' | 'printer' | 'exporters'>;

const STORED: Record<
  Exclude<Attachment['of'], 'statement'>,
  (services: Printing, id: number) => Promise<Upload>
> = {
  document: async ({ store }, id) => issuedDocument(store.db, id),
  quote: quotePdf,
  invoice: invoicePdf,
  'credit-note': creditNotePdf,
};

export async function attachedBytes(
  services: Printing,
  row: MessageRow,
  attachment: Attachment,
): Promise<Uint8Array> {
  const { store, printer, exporters } = services;
  if (attachment.of === 'statement') {
    const payer = { customerId: row.customerId, accountId: row.accountId };
    const goesOn = row.state === 'sent' && row.triedAt ? dayAt(row.triedAt) : store.today();
    const asked = { payer, from: row.periodFrom ?? undefined, to: row.periodTo ?? goesOn };
    return printer('statement', await exporters.run('readStatement', asked));
  }
  const { path } = await STORED[attachment.of](services, attachment.id);
  return readFile(uploadFile(store.dataDir, path)).catch((error: unknown) => {
    throw codeOf(error) === 'ENOENT'
      ? cannotSend(`${attachment.fileName} is missing from the server's disk.`)
      : error;
  });
}
