import { dueWorkInWords } from '@pilotlight/sync-protocol/rules/due';
import type { Batch, Booked, Undone } from '@pilotlight/sync-protocol/wire/bookings';
import { requireAccess } from '../../platform/access.ts';
import { workReportKind } from '../../store/records.ts';
import type { Write } from '../../store/write.ts';
import { createWorkReport, deleteWorkReport } from '../work-reports/commands.ts';
import { historyLength, planBatch, requireSoundBatch } from './queries.ts';

/** It plans afresh inside the transaction, so that two admins cannot both book a home. */
export function bookBatch(write: Write, batch: Batch): Booked {
  requireAccess(write.actor, 'admin');
  requireSoundBatch(batch, write.today);
  const { orderNumber = '', userId } = batch;
  const plan = planBatch(write.db, batch, write.today);
  const jobs = plan.jobs.map(({ customerId, day, covers, applianceIds }) => {
    const { id, uid } = createWorkReport(write, {
      customerId,
      typeOfWork: 'Service',
      workCarriedOut: dueWorkInWords(covers),
      dateWorkCarriedOut: day,
      covers,
      applianceIds,
      orderNumber,
      userId,
    });
    return { id, uid, seen: historyLength(write.db, id) };
  });
  const homes = new Set(batch.work.map(({ customerId }) => customerId)).size;
  return { jobs, alreadyBooked: homes - jobs.length - plan.gone, gone: plan.gone };
}

/** Deletes the jobs that are still as they were booked. Whatever anyone has added to one since is never lost. */
export function undoBatch(write: Write, jobs: Booked['jobs']): Undone {
  requireAccess(write.actor, 'admin');
  const undone: Undone = { deleted: 0, kept: [] };
  for (const { id, uid, seen } of jobs) {
    // A restored database gives its ids out again.
    if (workReportKind.find(write.db, id)?.uid !== uid) continue;
    if (historyLength(write.db, id) === seen) {
      deleteWorkReport(write, id);
      undone.deleted++;
    } else undone.kept.push(id);
  }
  return undone;
}
