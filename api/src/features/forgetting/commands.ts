import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import type { Kept } from '@pilotlight/sync-protocol/wire/forgetting';
import { getTableColumns } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { recordHistory } from '../../store/history.ts';
import { survivorOf } from '../../store/merges.ts';
import { customerKind, visitKind, workReportKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import { customers } from '../../store/tables/customers.ts';
import type { ForgottenUid } from '../../store/tables/forgotten.ts';
import { oweWipe } from '../../store/wipe.ts';
import type { Write } from '../../store/write.ts';
import { settleJob } from '../work-reports/job-status.ts';
import { eraseEmails } from './erase-emails.ts';
import { eraseHistory } from './erase-history.ts';
import { eraseInTray } from './erase-in-tray.ts';
import { eraseMoney } from './erase-money.ts';
import { eraseReceipts } from './erase-receipts.ts';
import { eraseAccounts, eraseDocuments, eraseRecords } from './erase-records.ts';
import { comingWork, findHoldings } from './holdings.ts';
import type { Holdings } from './holdings.ts';

/** It has every device look for them again, since late work shows that one may still name them. */
export function listAsForgotten({ db, touched }: Write, customerId: number, uids: ForgottenUid[]): void {
  // A job can have been moved from one forgotten customer to another, whose it then is.
  const insert = db.$client.prepare(
    `insert into forgotten_uids (uid, kind, customer_id) values (?, ?, ?)
      on conflict do update set kind = 'job', customer_id = excluded.customer_id
      where kind = 'former-job' and excluded.kind = 'job'`,
  );
  for (const { uid, kind } of uids) insert.run(uid, kind, customerId);
  touched.add('forgotten');
}

function cancelComingWork(write: Write, customerId: number): void {
  const { visits, unassignedJobIds } = comingWork(write.db, customerId, write.today);
  for (const visit of visits) updateRow(write, visitKind, visit, { status: 'cancelled' });
  for (const { workReportId } of visits) settleJob(write, workReportId);
  for (const id of unassignedJobIds) workReportKind.update(write.db, id, { status: 'cancelled' });
}

/** Every column goes back to its default, so a field that is added to customers is erased without being named here. */
function leaveShell(write: Write, { customer }: Holdings): void {
  const { db, today } = write;
  const { id, uid, version, forgottenOn } = customer;
  if (forgottenOn) return;
  const defaults = Object.entries(getTableColumns(customers)).map(([name, column]) => [
    name,
    column.default ?? null,
  ]);
  const identity = { id, uid, version: version + 1 };
  const row = {
    ...Object.fromEntries(defaults),
    ...identity,
    lastName: FORGOTTEN_NAME,
    currentCustomer: false,
    forgottenOn: today,
  };
  if (customerKind.find(db, id)) customerKind.update(db, id, { ...row, id: undefined });
  else customerKind.insert(db, row);
  recordHistory(write, customerKind, {
    action: 'changed',
    row,
    changes: { forgottenOn: { from: null, to: today } },
  });
}

/**
 * Erases a person, and gives the documents and invoices that must stay. Doing it again erases those whose day has come.
 * Old copies of the rows are still in the file until `wipe` has run.
 */
export function forgetCustomer(write: Write, id: number): Kept[] {
  requireAccess(write.actor, 'admin');
  const customer = customerKind.find(write.db, survivorOf(write.db, 'customer', id));
  // First, since finishing with a job can write history, an appliance or a notice.
  if (customer?.forgottenOn === null) cancelComingWork(write, customer.id);

  const held = findHoldings(write.db, id, write.today);
  eraseInTray(write, held);
  eraseEmails(write, held);
  eraseRecords(write, held);
  eraseHistory(write, held);
  eraseReceipts(write, held);
  leaveShell(write, held);
  eraseMoney(write, held);
  eraseAccounts(write, held);
  eraseDocuments(write, held);
  const uids = [...held.uids].map(([uid, kind]) => ({ uid, kind }));
  listAsForgotten(write, held.customer.id, uids);

  write.touched.add(`customer:${held.customer.id}`).add('reminders').add('office');
  oweWipe(write.db);
  return held.kept;
}
