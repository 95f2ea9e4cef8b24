import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { and, desc, eq, ne } from 'drizzle-orm';
import { addComment } from '../../features/work-reports/comment-commands.ts';
import { usualLength } from '../../features/work-reports/queries.ts';
import { setVisitStatus } from '../../features/work-reports/status-commands.ts';
import { found } from '../../platform/problem.ts';
import { callOutKind, customerKind, visitKind, workReportKind } from '../../store/records.ts';
import { insertRow } from '../../store/rows.ts';
import { customers } from '../../store/tables/customers.ts';
import type { Write } from '../../store/write.ts';
import { itemAt } from './dice.ts';
import { asEngineer } from './on-site.ts';
import type { FirmSize } from './size.ts';
import { inventedEngineers } from './staff.ts';

const LEAST_SIZE = 20;

/** A call-out takes one of the firm's customers and one of its jobs, which a tiny firm cannot spare. */
export function hasCallOut(size: FirmSize): boolean {
  return size.customers >= LEAST_SIZE && size.jobs >= LEAST_SIZE;
}

/** The second engineer logged it first thing today. Its customer is on record already, under another phone number. */
export function addCallOut(office: Write, phone: string): void {
  const { db, today } = office;
  const write = asEngineer(office, itemAt(inventedEngineers(db), 1).id);
  const isPerson = and(ne(customers.title, ''), eq(customers.currentCustomer, true));
  const known = found(
    db.select().from(customers).where(isPerson).orderBy(desc(customers.id)).get(),
    'A customer',
  );
  const { id: customerId } = insertRow(write, customerKind, {
    lastName: known.lastName,
    address: itemAt(known.address.split('\n'), 0),
    postcode: known.postcode,
    phone,
  });
  const { id: workReportId, uid } = insertRow(write, workReportKind, {
    customerId,
    typeOfWork: 'Repair',
    workCarriedOut: 'No heating since last night, and the boiler shows E10',
    covers: [],
    dateWorkCarriedOut: today,
    dateWorkEnd: today,
  });
  const userId = write.actor.id;
  const when = { dateStart: today, dateEnd: today, durationMinutes: usualLength(db, 'Repair') };
  const visit = insertRow(write, visitKind, { ...when, workReportId, userId });
  const logged = { uid, reference: jobReference(uid), authorId: userId, receivedAt: write.now };
  insertRow(write, callOutKind, { ...logged, workReportId, isNewCustomer: true });
  addComment(write, {
    workReportId,
    text: 'Pressure was at zero. Tightened a weeping radiator valve and topped up.',
  });
  setVisitStatus(write, visit.id, { status: 'done' });
}
