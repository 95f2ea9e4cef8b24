import { eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { among } from '../../store/lists.ts';
import { mergedInto } from '../../store/merges.ts';
import {
  applianceKind,
  commentKind,
  imageKind,
  partOrderKind,
  partUseKind,
  reminderKind,
  workReportKind,
} from '../../store/records.ts';
import { callOuts } from '../../store/tables/call-outs.ts';
import { forgottenUids } from '../../store/tables/forgotten.ts';
import type { ForgottenUid } from '../../store/tables/forgotten.ts';
import { CUSTOMER_KINDS, isDeletionOf } from './person.ts';
import type { Entry, Person } from './person.ts';

export type UidKinds = Map<string, ForgottenUid['kind']>;

function kindOfDeleted({ formerJobIds }: Person, entry: Entry): ForgottenUid['kind'] | undefined {
  const isJob = isDeletionOf(workReportKind, entry);
  if (formerJobIds.includes(entry.workReportId ?? 0)) return isJob ? 'former-job' : undefined;
  if (isJob) return 'job';
  return CUSTOMER_KINDS.includes(entry.kind) ? 'customer' : 'record';
}

/** The uids by which queued or parked work can name a person. */
export function uidsOf(db: Db, person: Person): UidKinds {
  const { customer, jobIds, formerJobIds, entries } = person;
  const uids: UidKinds = new Map();
  const add = (kind: ForgottenUid['kind'], rows: { uid: string }[]): void =>
    rows.forEach(({ uid }) => uids.set(uid, kind));

  for (const entry of entries) {
    const kind = kindOfDeleted(person, entry);
    if (entry.deletedUid && kind) uids.set(entry.deletedUid, kind);
  }
  add('record', [...reminderKind.of(db, [customer.id]), ...applianceKind.of(db, [customer.id])]);
  add('record', [...commentKind.of(db, jobIds), ...imageKind.of(db, jobIds)]);
  add('record', [...partUseKind.of(db, jobIds), ...partOrderKind.of(db, jobIds)]);
  add('former-job', workReportKind.withIds(db, formerJobIds));
  add('job', workReportKind.withIds(db, jobIds));
  add('job', db.select().from(callOuts).where(among(callOuts.workReportId, jobIds)).all());
  for (const { goneUid } of mergedInto(db, 'customer', customer.id)) uids.set(goneUid, 'customer');
  for (const { uid, kind } of db
    .select()
    .from(forgottenUids)
    .where(eq(forgottenUids.customerId, customer.id))
    .all())
    uids.set(uid, kind);
  return uids.set(customer.uid, 'customer');
}
