import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import { isKeptPaper } from '@pilotlight/sync-protocol/wire/forgetting';
import type { ForgetPreview, Kept } from '@pilotlight/sync-protocol/wire/forgetting';
import { partition, uniqBy } from 'es-toolkit';
import { allOf } from '../../../ui/wording.ts';

const NOUNS: Record<keyof ForgetPreview['erased'], [one: string, many?: string]> = {
  comments: ['engineer comment'],
  photos: ['photo'],
  files: ['file'],
  appliances: ['appliance'],
  reminders: ['reminder'],
  partOrders: ['part to order', 'parts to order'],
  parkedWork: ['piece of parked work', 'pieces of parked work'],
  notices: ['notice'],
  emails: ['email'],
  emailMentions: ['mention in an email to a landlord or agent', 'mentions in emails to a landlord or agent'],
  quotes: ['quote'],
  documents: ['signed document that has passed its day', 'signed documents that have passed their day'],
  invoices: ['settled invoice that has passed its day', 'settled invoices that have passed their day'],
  drafts: ['draft invoice for this home', 'draft invoices for this home'],
};

/** "2 photos and 1 file", or empty text. */
export function erasedThings({ erased }: ForgetPreview): string {
  const things = Object.entries(NOUNS).flatMap(([name, noun]) => {
    const count = erased[name as keyof typeof NOUNS];
    return count > 0 ? counted(count, ...noun) : [];
  });
  return allOf(things);
}

export function otherNamesIn({ otherNames }: ForgetPreview): string {
  return allOf(otherNames);
}

export const inPounds = (pounds: number): string => formatPounds(Math.round(pounds * 100));

/** Empty text when every invoice is settled. */
export function moneyOutstanding({ owed, inCredit }: ForgetPreview): string {
  return [
    owed > 0 && `They still owe ${inPounds(owed)}. It can be paid, credited or written off on the invoice.`,
    inCredit > 0 && `They have overpaid by ${inPounds(inCredit)}. It can be refunded on the invoice.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function lastDayOf(kept: Kept[]): string {
  const last =
    kept
      .map(({ canGoOn }) => canGoOn)
      .toSorted()
      .at(-1) ?? null;
  return `${kept.length > 1 ? 'The last' : 'It'} can go on ${formatDay(last)}`;
}

function papersKept(kept: Kept[]): string {
  const notes = kept.filter(({ kind }) => kind === 'credit-note').length;
  const papers =
    counted(kept.length - notes, 'invoice') + (notes > 0 ? ` and ${counted(notes, 'credit note')}` : '');
  return `${papers}, as issued, with their name and address and the amounts paid. ${lastDayOf(kept)}, if it is settled.`;
}

function accountsWhere({ accounts }: ForgetPreview, isErased: boolean): ForgetPreview['accounts'] {
  return uniqBy(
    accounts.filter((each) => each.isErased === isErased),
    ({ name }) => name,
  );
}

export function whatGoes(preview: ForgetPreview): string[] {
  const [things, others] = [erasedThings(preview), otherNamesIn(preview)];
  return [
    'Their name, address, contact details and plan, and all that is written on their jobs, on their payments and in History, typed invoice numbers included.',
    things && `${things}.`,
    others && `The details that History has for ${others}.`,
    ...accountsWhere(preview, true).map(({ name }) => `The account ${name}, which has no other home.`),
    'Any file that is waiting to be imported in Settings.',
  ].filter(Boolean);
}

export function whatStays(preview: ForgetPreview): string[] {
  const { jobs, kept, othersInvoices } = preview;
  const [papers, documents] = partition(kept, isKeptPaper);
  return [
    jobs > 0 && `${counted(jobs, 'job')}, with no name: type, dates, cost, status, engineer and parts used.`,
    documents.length > 0 &&
      `${counted(documents.length, 'signed document')}, as signed, for the office alone. ${lastDayOf(documents)}.`,
    papers.length > 0 && papersKept(papers),
    othersInvoices > 0 &&
      `${counted(othersInvoices, 'invoice')} to a landlord or other payer, with this home's address and the work done.`,
    ...accountsWhere(preview, false).map(
      ({ name, hasInvoices }) =>
        `The account ${name}, which has ${hasInvoices ? 'invoices' : 'other homes'}. ${hasInvoices ? 'This home' : 'This one'} leaves it, so add it again if they still let it.`,
    ),
    'Backups and exports made before now, until they are deleted. A restore forgets them again.',
  ].filter((line) => typeof line === 'string');
}
