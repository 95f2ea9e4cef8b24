import { applianceAndPlace } from '@pilotlight/sync-protocol/records/appliance';
import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import { amountAndMethod } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { partLineLabel } from '@pilotlight/sync-protocol/records/part-use';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { UNCHARGED_AS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import { MERGED_WHO } from '@pilotlight/sync-protocol/wire/history';
import { and, desc, eq, gte } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import type { RecordKind, RecordTable, RowOf } from '../../store/kinds.ts';
import { messageKind } from '../../store/message-records.ts';
import { creditNoteKind, invoiceKind, paymentKind, unchargedJobKind } from '../../store/money-records.ts';
import { quoteKind, unquotedSheetKind } from '../../store/quote-records.ts';
import {
  accountKind,
  applianceKind,
  customerKind,
  documentKind,
  PACK_KINDS,
  reminderKind,
  userKind,
} from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import { findUpload } from '../../store/uploads.ts';
import { creditNoteSubject, paymentSubject } from './money-entries.ts';

type Entry = typeof history.$inferSelect;

const LONGEST_SUBJECT = 60;

/** A row as it stood just after an entry: today's row, or what its deletion kept, with later changes undone. */
export function rowAfter<Table extends RecordTable>(
  db: Db,
  kind: RecordKind<Table>,
  { id, recordId, customerId, workReportId }: Entry,
): RowOf<Table> | undefined {
  const owned = workReportId
    ? eq(history.workReportId, workReportId)
    : eq(history.customerId, customerId ?? 0);
  const since = db
    .select()
    .from(history)
    .where(and(owned, gte(history.id, id), eq(history.kind, kind.name), eq(history.recordId, recordId)))
    .orderBy(desc(history.id))
    .all();
  const current = kind.find(db, recordId);
  if (!current && since[0]?.action !== 'deleted') return undefined;
  const undone = since.filter((entry) => entry.id !== id || entry.action === 'deleted');
  const earlier = undone.flatMap(({ changes }) =>
    Object.entries(changes).map(([name, { from }]) => [name, from]),
  );
  return { ...current, ...Object.fromEntries(earlier) } as RowOf<Table>;
}

type Subject = (db: Db, entry: Entry) => string | undefined;

function naming<Table extends RecordTable>(
  kind: RecordKind<Table>,
  name: (row: RowOf<Table>, db: Db, entry: Entry) => string | undefined,
): [string, Subject] {
  const subject: Subject = (db, entry) => {
    const row = rowAfter(db, kind, entry);
    return row && name(row, db, entry);
  };
  return [kind.name, subject];
}

/** A deleted file's upload has gone, and its deletion has the name. */
function fileNameOf(db: Db, row: { path: string; fileName?: string }): string | undefined {
  return row.fileName ?? findUpload(db, row.path)?.fileName;
}

/** A survivor's history takes in that of each record that was merged into it. */
function sinceMerged(recordId: number, ownerId: number | null): string | undefined {
  return recordId === ownerId ? undefined : `number ${recordId}, since merged`;
}

const SUBJECTS = new Map<string, Subject>([
  [userKind.name, (db, { recordId }) => userKind.find(db, recordId)?.name],
  [customerKind.name, (_, { recordId, customerId }) => sinceMerged(recordId, customerId)],
  [accountKind.name, (_, { recordId, accountId }) => sinceMerged(recordId, accountId)],
  naming(quoteKind, (row) => row.number ?? row.summary),
  naming(unquotedSheetKind, ({ jobSheetId }, db) => documentKind.find(db, jobSheetId)?.number),
  [invoiceKind.name, (db, { recordId }) => invoiceKind.find(db, recordId)?.number ?? undefined],
  [creditNoteKind.name, (db, { recordId }) => creditNoteSubject(db, recordId)],
  [paymentKind.name, (db, { recordId }) => paymentSubject(db, recordId)],
  [messageKind.name, (db, { recordId }) => messageKind.find(db, recordId)?.subject],
  naming(unchargedJobKind, (row) => UNCHARGED_AS[row.reason]),
  naming(reminderKind, (row) => row.reminder),
  naming(PACK_KINDS.files, (row, db) => fileNameOf(db, row) ?? row.description),
  naming(PACK_KINDS.images, (row, db) => row.description || fileNameOf(db, row)),
  naming(PACK_KINDS.comments, (row) => row.text),
  naming(PACK_KINDS.visits, (row) => formatDay(row.dateStart)),
  naming(PACK_KINDS.appliances, (row) => applianceAndPlace(row)),
  naming(PACK_KINDS.coveredAppliances, ({ applianceId }, db, entry) => {
    const appliance = rowAfter(db, applianceKind, { ...entry, recordId: applianceId, workReportId: null });
    return appliance && applianceAndPlace(appliance);
  }),
  naming(PACK_KINDS.partUses, (row) => partLineLabel(row)),
  naming(PACK_KINDS.partOrders, (row) => partLineLabel(row)),
  naming(PACK_KINDS.doorstepPayments, (row) => amountAndMethod(row)),
  naming(PACK_KINDS.documents, (row) => `${DOCUMENT_TITLES[row.kind]} ${row.number}`),
]);

/** Which one of its kind an entry is about, in a few words. */
export function subjectOf(db: Db, entry: Entry): string | null {
  const merged = entry.changes[MERGED_WHO]?.from;
  if (typeof merged === 'string') return merged;
  const words = SUBJECTS.get(entry.kind)?.(db, entry)?.replace(/\s+/g, ' ').trim();
  if (!words) return null;
  if (words.length <= LONGEST_SUBJECT) return words;
  return `${words.slice(0, LONGEST_SUBJECT).replace(/ \S*$/, '').toWellFormed()}…`;
}
