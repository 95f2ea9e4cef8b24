import { logCallOutOperation } from '@pilotlight/sync-protocol/operations/call-outs';
import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import { phoneNumbers } from '@pilotlight/sync-protocol/rules/phone-numbers';
import { parseSent } from '@pilotlight/sync-protocol/wire/parse-sent';
import type { Operation, OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import { or, sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { among } from '../../store/lists.ts';
import { textsAgree } from '../../store/sql-functions.ts';
import { notices } from '../../store/tables/notices.ts';
import { parkedWork } from '../../store/tables/sync.ts';
import { isOnRecord, namedIn } from './named-in.ts';
import { pastDetails } from './person.ts';
import type { Person } from './person.ts';
import type { UidKinds } from './uids.ts';

// Parked work has no customer, and a notice can lack one. They are matched by the uids that they name, or their labels.

export type ParkedRow = typeof parkedWork.$inferSelect;
export type NoticeRow = typeof notices.$inferSelect;

export interface Matched<Row> {
  theirs: Row[];
  /** On a job that has gone to someone else, but still labelled with this person's name. */
  mislabelled: Row[];
}

interface Likeness {
  names: string[];
  isOnLabel(label: OperationLabel): boolean;
  isCaller(operation: Operation): boolean;
}

/** A name alone could be a namesake's, so it counts only with their address or phone, or where a label has no address. */
export function likenessOf(person: Person): Likeness {
  const details = pastDetails(person);
  // A label that has been erased is the same for everyone.
  const names = [...new Set(details.map(fullName))].filter((name) => name !== FORGOTTEN_NAME);
  const addresses = new Set(['', ...details.map(oneLineAddress)]);
  return {
    names,
    isOnLabel: (label) => names.includes(label.customer) && addresses.has(label.address),
    isCaller({ name, args }) {
      const caller =
        name === logCallOutOperation.name && parseSent(logCallOutOperation.args, args).data?.customer;
      if (!caller) return false;
      const numbers = phoneNumbers(caller.phone);
      return details.some(
        (each) =>
          textsAgree(each.lastName, caller.lastName) &&
          (textsAgree(each.address, caller.address) ||
            phoneNumbers(each.phone).some((n) => numbers.includes(n))),
      );
    },
  };
}

function namesSomeoneOnRecord(db: Db, operation: Operation): boolean {
  return namedIn(operation).some(({ uid }) => isOnRecord(db, uid));
}

/** Adds to `uids` what their parked work would have made, since more work can name that. */
export function parkedWorkOf(db: Db, likeness: Likeness, uids: UidKinds): Matched<ParkedRow> {
  const rows = db.select().from(parkedWork).orderBy(parkedWork.id).all();
  const isNamed = ({ operation }: ParkedRow): boolean =>
    namedIn(operation).some(({ kind, uid }) => uids.get(uid) === kind);
  const isOnFormerJob = ({ operation }: ParkedRow): boolean =>
    uids.get(String(ownersOf(operation).workReportUid)) === 'former-job';
  const isLike = (row: ParkedRow): boolean =>
    (uids.has(row.operation.label.customerUid ?? '') ||
      likeness.isOnLabel(row.operation.label) ||
      likeness.isCaller(row.operation)) &&
    !isOnFormerJob(row) &&
    !namesSomeoneOnRecord(db, row.operation);

  for (const { operation } of rows.filter((row) => isNamed(row) || isLike(row))) {
    for (const { kind, uid } of namedIn(operation)) {
      if (!isOnRecord(db, uid) && !uids.has(uid)) uids.set(uid, kind);
    }
  }
  const theirs = rows.filter((row) => isNamed(row) || isLike(row));
  const hasOldLabel = (row: ParkedRow): boolean =>
    uids.has(row.operation.label.customerUid ?? '') ||
    (isOnFormerJob(row) && likeness.names.includes(row.operation.label.customer));
  const mislabelled = rows.filter((row) => !theirs.includes(row) && hasOldLabel(row));
  return { theirs, mislabelled };
}

export function noticesOf(db: Db, person: Person, likeness: Likeness): Matched<NoticeRow> {
  const isLinked = or(
    among(notices.customerId, person.customerIds),
    among(notices.workReportId, person.jobIds),
  );
  const theirs = db.select().from(notices).where(isLinked).all();
  const labelled = db
    .select()
    .from(notices)
    .where(among(sql`${notices.label} ->> '$.customer'`, likeness.names))
    .all()
    .filter(({ id }) => !theirs.some((each) => each.id === id));
  return {
    theirs: [
      ...theirs,
      ...labelled.filter((row) => row.customerId === null && likeness.isOnLabel(row.label)),
    ],
    mislabelled: labelled.filter(
      (row) =>
        person.formerJobIds.includes(row.workReportId ?? 0) || row.label.customerUid === person.customer.uid,
    ),
  };
}
