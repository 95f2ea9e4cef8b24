import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { hasSerial } from '@pilotlight/sync-protocol/rules/covers';
import { and, eq, ne } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { applianceKind, callOutKind, customerKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import { coveredAppliances } from '../../store/tables/appliances.ts';
import { dateEntries } from '../../store/tables/date-entries.ts';
import { history } from '../../store/tables/history.ts';
import type { Write } from '../../store/write.ts';
import { loggingOf } from '../call-outs/queries.ts';
import { forgetFinishedWork } from '../due/finished-work.ts';
import { openLedger, settleDates } from '../due/ledger.ts';
import { followBoilers } from './first-boiler.ts';
import { tickedIds } from './queries.ts';

/** The appliances that were added under a customer, wherever they are now. */
function addedUnder(db: Db, customerId: number): number[] {
  const isCreation = and(
    eq(history.customerId, customerId),
    eq(history.kind, applianceKind.name),
    eq(history.action, 'created'),
  );
  return db
    .select({ id: history.recordId })
    .from(history)
    .where(isCreation)
    .all()
    .map(({ id }) => id);
}

function foundOnCallOut(db: Db, job: WorkReport, heldBy: number): Appliance[] {
  const callOut = callOutKind.findByUid(db, job.uid);
  if (!callOut?.isNewCustomer) return [];
  const added = addedUnder(db, loggingOf(db, callOut)?.customerId ?? 0);
  const isOnAnotherJob = ({ id }: Appliance): boolean =>
    db
      .select()
      .from(coveredAppliances)
      .where(and(eq(coveredAppliances.applianceId, id), ne(coveredAppliances.workReportId, job.id)))
      .get() !== undefined;
  return applianceKind.of(db, [heldBy]).filter((each) => added.includes(each.id) && !isOnAnotherJob(each));
}

/**
 * A call-out's new customer can turn out to be one on record. The appliances that were found there then go with the job,
 * bar any whose serial number that customer has already. It gives the ids of those that stay ticked.
 */
export function followCallOut(write: Write, job: WorkReport, fromCustomerId: number): number[] {
  const { db } = write;
  const known = applianceKind.of(db, [job.customerId]);
  const moving = foundOnCallOut(db, job, fromCustomerId).filter(
    ({ serialNumber }) => !known.some((each) => hasSerial(each, serialNumber)),
  );
  if (moving.length === 0) return [];
  // Each starts in the new ledger from its own dates, as if it had just been added there.
  forgetFinishedWork(write, job.id);
  for (const { id } of moving) {
    db.delete(dateEntries).where(eq(dateEntries.applianceId, id)).run();
    updateRow(write, applianceKind, applianceKind.get(db, id), { customerId: job.customerId });
  }
  for (const customerId of [fromCustomerId, job.customerId]) {
    openLedger(write, customerKind.get(db, customerId));
    settleDates(write, customerId);
  }
  followBoilers(write, job.customerId);
  return tickedIds(db, job.id).filter((ticked) => moving.some(({ id }) => id === ticked));
}
