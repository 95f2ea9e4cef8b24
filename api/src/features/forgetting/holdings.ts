import type { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { documentNumber } from '@pilotlight/sync-protocol/rules/document-number';
import { dayDocumentCanGo } from '@pilotlight/sync-protocol/rules/forgetting';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import type { KeptDocument } from '@pilotlight/sync-protocol/wire/forgetting';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import type * as z from 'zod';
import type { Db } from '../../store/database.ts';
import { documentKind, visitKind, workReportKind } from '../../store/records.ts';
import type { visits } from '../../store/tables/visits.ts';
import { figuresIn, isDocument } from './figures.ts';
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
  kept: KeptDocument[];
  /** Documents whose day has come. */
  expiredIds: number[];
}

function asKept({ kind, number, date, path }: Omit<KeptDocument, 'canGoOn' | 'isParked'>): KeptDocument {
  return { kind, number, date, path, canGoOn: dayDocumentCanGo({ date }), isParked: false };
}

function parkedDocument({ operation, uploadPath }: ParkedRow): KeptDocument | undefined {
  if (!isDocument(operation) || uploadPath === null) return undefined;
  const { uid, record } = operation.args as z.output<typeof issueDocumentOperation.args>;
  const { kind } = record.details;
  return {
    ...asKept({ kind, number: documentNumber(kind, uid), date: record.date, path: uploadPath }),
    isParked: true,
  };
}

export function findHoldings(db: Db, customerId: number, today: Day): Holdings {
  const person = findPerson(db, customerId);
  const uids = uidsOf(db, person);
  const likeness = likenessOf(person);
  const isKept = (document?: KeptDocument): boolean => document !== undefined && document.canGoOn > today;

  // Waiting work stays on the same terms as work that arrives late.
  const parked = parkedWorkOf(db, likeness, uids);
  const theirs = parked.theirs.map((row) => {
    const figures = row.state === 'waiting' ? figuresIn(db, row.operation, person.customer.uid) : undefined;
    const stays = figures && (!isDocument(figures) || isKept(parkedDocument(row))) ? figures : undefined;
    return { ...row, stays };
  });
  const documents = documentKind.of(db, [person.customer.id]);
  return {
    ...person,
    uids,
    parked: { ...parked, theirs },
    notices: noticesOf(db, person, likeness),
    accounts: accountsOf(db, person),
    kept: [
      ...documents.map(asKept).filter(isKept),
      ...theirs.flatMap((row) => (row.stays && parkedDocument(row)) ?? []),
    ],
    expiredIds: documents.filter((each) => !isKept(asKept(each))).map(({ id }) => id),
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
