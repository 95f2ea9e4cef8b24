import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { ForgetPreview } from '@pilotlight/sync-protocol/wire/forgetting';
import type { Db } from '../../store/database.ts';
import {
  applianceKind,
  commentKind,
  customerFileKind,
  imageKind,
  partOrderKind,
  reminderKind,
} from '../../store/records.ts';
import { isWipeOwed } from '../../store/wipe.ts';
import { comingWork, findHoldings } from './holdings.ts';

/** What forgetting this customer today would erase, and what it would keep. */
export function forgetPreview(db: Db, { id, today }: { id: number; today: Day }): ForgetPreview {
  const { customer, jobIds, parked, notices, accounts, kept, expiredIds } = findHoldings(db, id, today);
  const { title, firstName, lastName, forgottenOn } = customer;
  const { visits, unassignedJobIds } = comingWork(db, customer.id, today);
  const cancelled = new Set([...visits.map((visit) => visit.workReportId), ...unassignedJobIds]);
  return {
    name: { title, firstName, lastName },
    forgottenOn,
    isWiping: forgottenOn !== null && isWipeOwed(db),
    erased: {
      comments: commentKind.of(db, jobIds).length,
      photos: imageKind.of(db, jobIds).length,
      files: customerFileKind.idsUnder(db, customer.id).length,
      appliances: applianceKind.idsUnder(db, customer.id).length,
      reminders: reminderKind.idsUnder(db, customer.id).length,
      partOrders: partOrderKind.of(db, jobIds).length,
      parkedWork: parked.theirs.filter(({ stays }) => !stays).length,
      notices: notices.theirs.length,
      documents: expiredIds.length,
    },
    jobs: jobIds.length,
    cancelledJobs: forgottenOn ? 0 : cancelled.size,
    accounts: accounts.flatMap(({ name, isErased }) => (name ? { name, isErased } : [])),
    kept,
  };
}
