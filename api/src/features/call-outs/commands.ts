import {
  callOutInWords,
  customerOfCallOut,
  jobOfCallOut,
} from '@pilotlight/sync-protocol/operations/call-outs';
import type { CallOut } from '@pilotlight/sync-protocol/operations/call-outs';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { HELD_DAYS_BACK, isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { Problem } from '../../platform/problem.ts';
import { wasDeleted } from '../../store/history.ts';
import { survivingUid } from '../../store/merges.ts';
import { callOutKind, customerKind, firmKind, visitKind, workReportKind } from '../../store/records.ts';
import { insertRow } from '../../store/rows.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import type { Write } from '../../store/write.ts';
import { mayReadCustomer } from '../permissions.ts';
import { addComment } from '../work-reports/comment-commands.ts';
import { noteHandover } from '../work-reports/former-visits.ts';
import { settleJob } from '../work-reports/job-status.ts';
import { usualLength, visitsOfJobs } from '../work-reports/queries.ts';
import { roundToBook } from '../work-reports/visit-rounds.ts';
import { jobKnownAs } from './queries.ts';

const MOST_DAYS_LATE = 365;

/** A day still to come, or long past, speaks of a wrong clock. */
function dayOf({ today }: Write, { loggedOn }: CallOut): Day {
  return loggedOn <= today && loggedOn >= addDays(today, -MOST_DAYS_LATE) ? loggedOn : today;
}

function repeatsARecord(): Problem {
  return new Problem('invalid', 'It repeats a record that the server already has, or had.');
}

function requireUnusedUid({ db }: Write, { workReportUid }: CallOut): void {
  if (jobKnownAs(db, workReportUid) || wasDeleted(db, workReportUid)) throw repeatsARecord();
}

/**
 * A visit opens its customer to the engineer, so they must be open already. A phone's word on when it was saved
 * cannot be checked, and so counts for a week at most. The refusal is the same whether or not the customer exists.
 */
function requireOwnCustomer(write: Write, callOut: CallOut): void {
  const customer = customerKind.findByUid(write.db, callOut.customerUid);
  // There is nothing left to open, and the call-out is now only a figure.
  if (customer?.forgottenOn) return;
  if (callOut.isNewCustomer) {
    if (customer || wasDeleted(write.db, callOut.customerUid)) throw repeatsARecord();
    return;
  }
  const days = [write.today, dayOf(write, callOut)].filter(
    (day) => day >= addDays(write.today, -HELD_DAYS_BACK),
  );
  if (!customer || !days.some((today) => mayReadCustomer({ ...write, today }, customer.id)))
    throw new Problem(
      'forbidden',
      'Its customer is not on record, or is not one whom this engineer can see.',
    );
}

function noteCallOut(
  write: Write,
  { workReportUid: uid }: CallOut,
  became: { workReportId: number; isNewCustomer?: boolean; seen?: boolean },
): void {
  const logged = { uid, reference: jobReference(uid), authorId: write.actor.id, receivedAt: write.now };
  insertRow(write, callOutKind, { ...logged, ...became });
}

type Booking = Pick<Visit, 'uid' | 'workReportId' | 'userId' | 'dateStart' | 'dateEnd' | 'durationMinutes'>;

function bookingOn(write: Write, callOut: CallOut, job: WorkReport): Booking {
  const day = dayOf(write, callOut);
  return {
    uid: callOut.visitUid,
    workReportId: job.id,
    userId: write.actor.id,
    dateStart: day,
    dateEnd: day,
    durationMinutes: usualLength(write.db, job.typeOfWork),
  };
}

/** Makes the job and the actor's visit, and the customer if there is none with that uid. The caller has authorised it. */
export function createCallOut(write: Write, callOut: CallOut): WorkReport {
  requireUnusedUid(write, callOut);
  const known = customerKind.findByUid(write.db, survivingUid(write.db, callOut.customerUid));
  const customer = known ?? insertRow(write, customerKind, customerOfCallOut(callOut));
  const job = insertRow(write, workReportKind, {
    ...jobOfCallOut(callOut, dayOf(write, callOut)),
    customerId: customer.id,
    covers: [],
  });
  insertRow(write, visitKind, bookingOn(write, callOut, job));
  noteCallOut(write, callOut, { workReportId: job.id, isNewCustomer: !known });
  return job;
}

/** The one way for an engineer to make a customer or a job. It has no REST call. */
export function logCallOut(write: Write, callOut: CallOut): void {
  if (!isEngineer(write.actor)) throw new Problem('forbidden', 'Only an engineer can log a call-out.');
  if (!firmKind.get(write.db, FIRM_ID).callOutsAllowed)
    throw new Problem('forbidden', 'Call-outs are turned off in Settings.');
  requireOwnCustomer(write, callOut);
  createCallOut(write, callOut);
}

/** For a call-out that the office had booked too. Its words become a comment, and the engineer is on that job that day. */
export function mergeCallOut(write: Write, callOut: CallOut, job: WorkReport): void {
  requireUnusedUid(write, callOut);
  const booking = bookingOn(write, callOut, job);
  const visits = visitsOfJobs(write.db, [job.id]);
  const own = visits.find(
    (visit) =>
      visit.userId === booking.userId && visit.status !== 'cancelled' && isOn(visit, booking.dateStart),
  );
  // As after a handover, a status that names the phone's visit then lands on the one that they have.
  if (own) noteHandover(write, { ...own, ...booking });
  else insertRow(write, visitKind, { ...booking, ownDates: true, ...roundToBook(visits) });
  settleJob(write, job.id);
  addComment(write, { workReportId: job.id, text: `Call-out: ${callOutInWords(callOut)}` });
  noteCallOut(write, callOut, { workReportId: job.id, seen: true });
}
