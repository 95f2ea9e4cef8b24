import type { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { documentNumber } from '@pilotlight/sync-protocol/rules/document-number';
import { dayDocumentCanGo } from '@pilotlight/sync-protocol/rules/forgetting';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import type { Kept, KeptDocument } from '@pilotlight/sync-protocol/wire/forgetting';
import { keptSchema } from '@pilotlight/sync-protocol/wire/forgetting';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import type * as z from 'zod';
import type { Db } from '../../store/database.ts';
import { documentKind, visitKind, workReportKind } from '../../store/records.ts';
import type { visits } from '../../store/tables/visits.ts';
import { findUpload } from '../../store/uploads.ts';
import { documentsWithIds, namedForCopying } from '../documents/queries.ts';
import { emailsOfHome } from '../messages/home-queries.ts';
import type { HomeEmails } from '../messages/home-queries.ts';
import { figuresIn, isDocument } from './figures.ts';
import { moneyOf } from './held-money.ts';
import type { HeldMoney } from './held-money.ts';
import { likenessOf, noticesOf, parkedWorkOf } from './in-tray.ts';
import type { Matched, NoticeRow, ParkedRow } from './in-tray.ts';
import { accountsOf } from './landlords.ts';
import type { HeldAccount } from './landlords.ts';
import { findPerson } from './person.ts';
import type { Person } from './person.ts';
import { uidsOf } from './uids.ts';
import type { UidKinds } from './uids.ts';

/** All that is held about one person. The preview, the download and the erasure each start from this. */
export interface Holdings extends Person {
  uids: UidKinds;
  parked: Matched<ParkedRow & { stays?: Operation }>;
  notices: Matched<NoticeRow>;
  accounts: HeldAccount[];
  money: HeldMoney;
  emails: HomeEmails;
  kept: Kept[];
  /** Documents whose day has come. */
  expiredIds: number[];
}

function asKept(db: Db, document: Omit<KeptDocument, 'canGoOn'>): KeptDocument {
  return keptSchema.parse({ ...namedForCopying(db, document), canGoOn: dayDocumentCanGo(document) });
}

/** Its arguments must have been checked. */
function parkedDocument(db: Db, { operation, uploadPath }: ParkedRow): KeptDocument | undefined {
  const pdf = isDocument(operation) && findUpload(db, uploadPath ?? '');
  if (!pdf) return undefined;
  const { uid, record } = operation.args as z.output<typeof issueDocumentOperation.args>;
  const { kind } = record.details;
  const signed = { kind, number: documentNumber(kind, uid), date: record.date };
  return asKept(db, { ...pdf, ...signed, isVoid: false, isParked: true });
}

export function findHoldings(db: Db, customerId: number, today: Day): Holdings {
  const person = findPerson(db, customerId);
  const uids = uidsOf(db, person);
  const likeness = likenessOf(person);
  const isKept = (document?: KeptDocument): boolean => document !== undefined && document.canGoOn > today;

  const documents = documentsWithIds(db, documentKind.idsUnder(db, person.customer.id));
  const signed = documents.map((each) =>
    asKept(db, { ...each, isVoid: each.replacedBy !== null, isParked: false }),
  );
  const expired = documents.filter((_, index) => !isKept(signed[index]));
  const money = moneyOf(db, person, today);
  for (const { uid } of [...expired, ...money.expired]) uids.set(uid, 'record');

  // Waiting work stays on the same terms as work that arrives late.
  const parked = parkedWorkOf(db, likeness, uids);
  const theirs = parked.theirs.map((row) => {
    const figures = row.state === 'waiting' ? figuresIn(db, row.operation, person.customer.uid) : undefined;
    const stays = figures && (!isDocument(figures) || isKept(parkedDocument(db, row))) ? figures : undefined;
    return { ...row, stays };
  });
  return {
    ...person,
    uids,
    parked: { ...parked, theirs },
    notices: noticesOf(db, person, likeness),
    accounts: accountsOf(db, person, money),
    money,
    emails: emailsOfHome(db, person.customer.id),
    kept: [
      ...signed.filter(isKept),
      ...theirs.flatMap((row) => (row.stays && parkedDocument(db, row)) ?? []),
      ...money.kept,
    ],
    expiredIds: expired.map(({ id }) => id),
  };
}

/** Nobody can go to a home that has no address, so these are cancelled. */
export function comingWork(
  db: Db,
  customerId: number,
  today: Day,
): { visits: (typeof visits.$inferSelect)[]; unassignedJobIds: number[] } {
  const jobs = workReportKind.of(db, [customerId]);
  const all = visitKind.of(
    db,
    jobs.map(({ id }) => id),
  );
  const assigned = new Set(all.map((visit) => visit.workReportId));
  return {
    visits: all.filter(({ status, dateEnd }) => UNFINISHED.includes(status) && dateEnd >= today),
    unassignedJobIds: jobs
      .filter(
        ({ id, status, dateWorkEnd }) => !assigned.has(id) && status === 'booked' && dateWorkEnd >= today,
      )
      .map(({ id }) => id),
  };
}
