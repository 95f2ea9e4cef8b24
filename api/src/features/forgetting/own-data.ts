import { existsSync } from 'node:fs';
import path from 'node:path';
import { describeOperation } from '@pilotlight/sync-protocol/operations/catalogue';
import { labelFrom } from '@pilotlight/sync-protocol/records/described';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { MESSAGE_STATE_LABELS, USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import type { Series } from '@pilotlight/sync-protocol/rules/number-series';
import { isMergedKind } from '@pilotlight/sync-protocol/wire/history';
import { safeName } from '../../platform/safe-name.ts';
import { snapshot } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import type { RecordTable } from '../../store/kinds.ts';
import type { OwnedKind } from '../../store/owned.ts';
import { documentKind, firmKind, PACK_KINDS, reminderKind, userKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { findUpload, uploadFile } from '../../store/uploads.ts';
import type { Reader } from '../../store/write.ts';
import { documentsWithIds, namedForCopying } from '../documents/queries.ts';
import type { ZipEntry } from '../files/send-zip.ts';
import { subjectOf } from '../history/subjects.ts';
import { readInvoice } from '../invoices/read.ts';
import { shownState } from '../messages/queries.ts';
import type { MessageRow } from '../messages/queries.ts';
import { findPrintout } from '../printing/queries.ts';
import { quotesForHome } from '../quotes/queries.ts';
import { readQuote } from '../quotes/read.ts';
import { findHoldings } from './holdings.ts';
import type { Holdings } from './holdings.ts';
import { readablePage } from './readable-page.ts';

type Fields = Record<string, unknown>;

/** How the server keeps track of a row, which says nothing about the person. */
const WORKINGS =
  /Uid$|^(?:uid|version|customerId|jobCustomerId|workReportId|applianceId|accountId|partId|invoiceId|invoiceLineId|depositLineId|invoiceAgain|parties|terms|jobSheetId|revisesId|revisionId|path|sha256|mediaType|sizeBytes|ownDates|isReturn|round|dismissed|importedAsDone|dueFrom|countedAt|flag|recordsBefore)$/;

const STAFF: Record<string, string> = { authorId: 'by', userId: 'engineer' };

/** Staff by name, money in pounds, and times in ISO 8601. */
function plain(db: Db, row: object): Fields {
  const fields = Object.entries(row).filter(([name]) => !WORKINGS.test(name));
  return Object.fromEntries(
    fields.map(([name, value]) => {
      if (name in STAFF) return [STAFF[name], userKind.find(db, value ?? 0)?.name ?? null];
      if (Array.isArray(value) && ['lines', 'allocations'].includes(name))
        return [name, value.map((each: object) => plain(db, { ...each, id: undefined }))];
      if (name.endsWith('Pence'))
        return [name.replace(/Pence$/, 'Pounds'), typeof value === 'number' ? value / 100 : null];
      return [name, name.endsWith('At') && typeof value === 'number' ? new Date(value).toISOString() : value];
    }),
  );
}

/** Puts an upload in the zip, and gives its name there. It is null if the server's disk has lost it. */
type Enclose = (upload: Upload) => string | null;

function recordsOf(db: Db, { customer, jobIds }: Holdings, enclose: Enclose): Fields {
  const listed = (row: object): Fields => ({
    ...plain(db, row),
    ...('path' in row && { file: enclose(row as Upload) }),
  });
  const under = (kind: OwnedKind<RecordTable>, id: number): Fields[] =>
    kind.of(db, [id]).map((row) => listed({ ...row, id: undefined }));
  const { workReports, visits, comments, images, partUses, partOrders, appliances, files } = PACK_KINDS;
  return {
    details: plain(db, customer),
    appliances: under(appliances, customer.id),
    jobs: workReports.withIds(db, jobIds).map((job) => ({
      ...plain(db, job),
      visits: under(visits, job.id),
      engineerComments: under(comments, job.id),
      photos: under(images, job.id),
      partsUsed: under(partUses, job.id),
      partsToOrder: under(partOrders, job.id),
      paidOnTheDoorstep: under(PACK_KINDS.doorstepPayments, job.id),
    })),
    documents: documentsWithIds(db, documentKind.idsUnder(db, customer.id)).map(listed),
    files: under(files, customer.id),
    reminders: under(reminderKind, customer.id),
  };
}

/** What their landlord is billed for the home is the landlord's, and is left out. */
function moneyIn(
  { db, today }: Pick<Reader, 'db' | 'today'>,
  { customer, money }: Holdings,
  enclose: Enclose,
): Fields {
  const paper = (series: Series, { id, ...row }: { id: number }): Fields => {
    const pdf = findPrintout(db, { series, recordId: id });
    return { ...plain(db, row), file: pdf && enclose(pdf) };
  };
  const drafts = money.discarded
    .filter(({ customerId, accountId }) => customerId === customer.id && accountId === null)
    .map(({ id }) => readInvoice({ db, today }, id));
  const paid = new Map(
    money.own.flatMap(({ payments }) => payments.map(({ id, ...payment }) => [id, payment])),
  );
  return {
    quotes: quotesForHome(db, customer.id)
      .filter(({ accountId }) => accountId === null)
      .map(({ id }) => readQuote({ db, today }, id))
      .map(({ invoices: _invoices, ...quote }) => paper('quote', quote)),
    invoices: [...money.own, ...drafts].map(
      ({ jobs: _jobs, payments: _payments, creditNotes, ...invoice }) => ({
        ...paper('invoice', invoice),
        creditNotes: creditNotes.map((note) => paper('credit-note', note)),
      }),
    ),
    payments: [...paid.values()].map((payment) => plain(db, payment)),
  };
}

const NOT_ABOUT_MONEY = ['document', 'certificates', 'booking', 'homes-reminder'];

/** An email to their landlord is the landlord's and may list other homes, so only the fact of it is given. */
function emailsIn(db: Db, { emails: { own, shared } }: Holdings): Fields {
  const outline = (row: MessageRow): Fields => ({
    about: USUAL_WORDING[row.kind].title,
    state: MESSAGE_STATE_LABELS[shownState(row)],
    ...plain(db, { queuedAt: row.queuedAt, authorId: row.authorId }),
  });
  return {
    emails: own
      .filter(({ accountId }) => accountId === null)
      .map((row) => ({
        ...outline(row),
        ...plain(db, { to: row.to, subject: row.subject, text: row.text, reason: row.reason }),
        attachments: row.attachments.map(({ fileName }) => fileName),
      })),
    emailsToTheLandlord: [...own, ...shared]
      .filter(({ accountId, kind }) => accountId !== null && NOT_ABOUT_MONEY.includes(kind))
      .toSorted((a, b) => a.id - b.id)
      .map(outline),
  };
}

function inTrayOf(db: Db, { parked, notices }: Holdings, enclose: Enclose): Fields {
  return {
    parkedWork: parked.theirs.map(({ operation, authorId, parkedAt, reason, state, uploadPath }) => {
      const upload = uploadPath === null ? undefined : findUpload(db, uploadPath);
      const about = plain(db, { label: operation.label, authorId, parkedAt, reason, state });
      return { ...describeOperation(operation), ...about, file: upload && enclose(upload) };
    }),
    notices: notices.theirs.map(({ title, text, clashes, label, authorId, notedAt }) =>
      plain(db, { title, text, clashes, label, authorId, notedAt }),
    ),
  };
}

/** What happened to a job while it was someone else's, or to an account's invoice, is theirs, and is left out. */
function historyOf(db: Db, { entries, customerIds }: Holdings): Fields[] {
  const own = entries.filter(
    ({ customerId, accountId }) =>
      accountId === null && customerId !== null && customerIds.includes(customerId),
  );
  return own.map((entry) => {
    const { at, userId, action, kind, workReportId, changes } = entry;
    const fields = 'customerId' in changes && action === 'changed' ? [] : Object.entries(changes);
    const values = (side: 'from' | 'to'): Fields =>
      plain(db, Object.fromEntries(fields.map(([name, change]) => [name, change[side]])));
    return {
      ...plain(db, { doneAt: at, authorId: userId }),
      what: isMergedKind(kind) ? labelFrom(kind) : `${labelFrom(kind)} ${action}`,
      subject: subjectOf(db, entry),
      job: workReportId,
      before: values('from'),
      after: action === 'changed' ? values('to') : {},
    };
  });
}

/** Everything held about one customer, as the entries of a zip. */
export function ownData(db: Db, { id, today }: { id: number; today: Day }): ZipEntry[] {
  const files: ZipEntry[] = [];
  const enclose: Enclose = (upload) => {
    const file = uploadFile(path.dirname(db.$client.name), upload.path);
    if (!existsSync(file)) return null;
    const name = `files/${files.length + 1} ${safeName(namedForCopying(db, upload).fileName)}`;
    files.push({ name, file });
    return name;
  };
  const data = snapshot(db, () => {
    const held = findHoldings(db, id, today);
    const { name, address, email, phone } = firmKind.get(db, FIRM_ID);
    return {
      heldBy: { name, address, email, phone, asOf: today },
      ...recordsOf(db, held, enclose),
      ...moneyIn({ db, today }, held, enclose),
      ...emailsIn(db, held),
      ...inTrayOf(db, held, enclose),
      history: historyOf(db, held),
    };
  });
  return [
    { name: 'Read me.html', text: readablePage(data) },
    { name: 'data.json', text: `${JSON.stringify(data, null, 2)}\n` },
    ...files,
  ];
}
