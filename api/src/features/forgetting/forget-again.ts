import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import { eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { recordHistory } from '../../store/history.ts';
import { among } from '../../store/lists.ts';
import { customerKind, workReportKind } from '../../store/records.ts';
import { forgottenUids } from '../../store/tables/forgotten.ts';
import type { ForgottenUid } from '../../store/tables/forgotten.ts';
import { history } from '../../store/tables/history.ts';
import { merges } from '../../store/tables/merges.ts';
import type { Write } from '../../store/write.ts';
import { forgetFinishedWork } from '../due/finished-work.ts';
import { forgetCustomer, listAsForgotten } from './commands.ts';

/** Each forgotten customer's uid, with the uids of all that was theirs. */
export type ForgottenList = Record<string, ForgottenUid[]>;

export function forgottenListIn(db: Db): ForgottenList {
  const byCustomer = Map.groupBy(
    db.select().from(forgottenUids).orderBy(forgottenUids.uid).all(),
    (row) => row.customerId,
  );
  return Object.fromEntries(
    [...byCustomer].map(([id, rows]) => [
      customerKind.get(db, id).uid,
      rows.map(({ uid, kind }) => ({ uid, kind })),
    ]),
  );
}

function idKnownAs(db: Db, uid: string): number | undefined {
  return (
    customerKind.findByUid(db, uid)?.id ??
    db.select().from(merges).where(eq(merges.goneUid, uid)).get()?.intoId ??
    db.select().from(history).where(eq(history.deletedUid, uid)).get()?.recordId
  );
}

/** A job that came to them after the backup was made comes to them again. */
function takeBackJobs(write: Write, customerId: number, uids: ForgottenUid[]): void {
  for (const { uid } of uids.filter(({ kind }) => kind === 'job')) {
    const before = workReportKind.findByUid(write.db, uid);
    if (!before || before.customerId === customerId) continue;
    forgetFinishedWork(write, before.id);
    workReportKind.update(write.db, before.id, { customerId });
    const changes = { customerId: { from: before.customerId, to: customerId } };
    recordHistory(write, workReportKind, {
      action: 'changed',
      row: { ...before, customerId },
      before,
      changes,
    });
  }
}

/** Forgets whoever is on the list and is not wholly forgotten in this database, which may be older than they are. */
export function forgetAgain(write: Write, list: ForgottenList): void {
  const { db } = write;
  for (const [ownUid, uids] of Object.entries(list)) {
    const all = uids.map(({ uid }) => uid);
    const listed = db.select().from(forgottenUids).where(among(forgottenUids.uid, all)).all();
    if (listed.length === all.length) continue;

    // Phones learn of it from the shell, and their resent figures need somewhere to go.
    const id = idKnownAs(db, ownUid) ?? customerKind.insert(db, { uid: ownUid, lastName: FORGOTTEN_NAME }).id;
    // Before a merge, the one person was several customers.
    const twins = uids.flatMap(
      ({ uid, kind }) => (kind === 'customer' && uid !== ownUid && idKnownAs(db, uid)) || [],
    );
    // A deleted customer gets its shell here, which the rest needs.
    if (!customerKind.find(db, id)) forgetCustomer(write, id);
    takeBackJobs(write, id, uids);
    listAsForgotten(write, id, uids);
    for (const each of [id, ...twins]) forgetCustomer(write, each);
  }
}
