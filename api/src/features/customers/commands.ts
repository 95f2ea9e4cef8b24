import type { Customer, CustomerEdit } from '@pilotlight/sync-protocol/records/customer';
import { CUSTOMER_HAS_JOBS } from '@pilotlight/sync-protocol/rules/deletion';
import { and, eq } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { Problem, required } from '../../platform/problem.ts';
import { deleteContents } from '../../store/contents.ts';
import { refuseForgotten } from '../../store/forgotten.ts';
import { customerKind, reminderKind } from '../../store/records.ts';
import { deleteRow, insertRow, refuseIfStale, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import { merges } from '../../store/tables/merges.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import { chooseAccount } from '../accounts/choose-account.ts';
import { followSerialNumber, startWithBoiler } from '../appliances/first-boiler.ts';
import { requireNoDocument } from '../documents/queries.ts';
import { recordCustomerDates } from '../due/typed-dates.ts';
import { requireNoInvoice } from '../invoices/in-use.ts';
import { requireNoQuote } from '../quotes/in-use.ts';
import { leaveEmails } from './leave-emails.ts';

/** An import may give the `id` that the customer had in the old system. */
export function createCustomer(write: Write, fields: Partial<CustomerEdit> & { id?: number }): Customer {
  requireAccess(write.actor, 'admin');
  const customer = insertRow(write, customerKind, {
    ...fields,
    ...chooseAccount(write, fields),
    lastName: required(fields.lastName, 'lastName'),
  });
  startWithBoiler(write, customer);
  return customer;
}

const NAME_FIELDS = ['title', 'firstName', 'lastName'] as const;

export function updateCustomer(write: Write, id: number, edit: Edit<CustomerEdit>): Customer {
  requireAccess(write.actor, 'admin');
  const found = customerKind.get(write.db, id);
  // As it was sent: two people who change different landlord fields both change the account, and that is no clash.
  refuseIfStale(write, customerKind, found, edit);
  const link = chooseAccount(write, edit, found);
  const before = edit.changeAccount ? customerKind.get(write.db, id) : found;
  const customer = updateRow(write, customerKind, before, { ...edit, ...link, version: undefined });
  recordCustomerDates(write, before, customer);
  followSerialNumber(write, before, customer);
  // The list of reminders carries each customer's name.
  const renamed = NAME_FIELDS.some((field) => customer[field] !== before[field]);
  for (const reminderId of renamed ? reminderKind.idsUnder(write.db, id) : [])
    write.touched.addUnit('reminders', { kind: reminderKind.name, id: reminderId });
  return customer;
}

export function deleteCustomer(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  const customer = customerKind.get(db, id);
  refuseForgotten(db, { customerId: id });
  if (db.select({ id: workReports.id }).from(workReports).where(eq(workReports.customerId, id)).get()) {
    throw new Problem('in-use', CUSTOMER_HAS_JOBS);
  }
  requireNoDocument(db, 'customerId', id);
  requireNoInvoice(db, 'customerId', id);
  requireNoQuote(db, 'customerId', id);
  leaveEmails(write, id);
  deleteContents(write, 'customerId', id);
  deleteRow(write, customerKind, customer);
  // An import may now give their old ids to others.
  db.delete(merges)
    .where(and(eq(merges.kind, 'customer'), eq(merges.intoId, id)))
    .run();
}
