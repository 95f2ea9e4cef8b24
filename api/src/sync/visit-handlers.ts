import { SET_VISIT_STATUS_VERSIONS } from '@pilotlight/sync-protocol/operations/visits';
import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { isBookable } from '@pilotlight/sync-protocol/rules/booking-dates';
import { addDays, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { isReturnFor, SETBACKS, UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { saysTheyGotThere, staysCancelled, wasPutOffSince } from '@pilotlight/sync-protocol/rules/visit-taps';
import { VISIT_STATUS_LABELS } from '@pilotlight/sync-protocol/rules/visit-wording';
import { findHandover } from '../features/work-reports/former-visits.ts';
import type { Handover } from '../features/work-reports/former-visits.ts';
import { recordOwnVisit, setVisitStatus } from '../features/work-reports/status-commands.ts';
import type { NewStatus } from '../features/work-reports/status-commands.ts';
import { Problem } from '../platform/problem.ts';
import { noteClashes, tellOffice, withdrawNotices } from '../store/notices.ts';
import { userKind, visitKind, workReportKind } from '../store/records.ts';
import type { Write } from '../store/write.ts';
import { handler } from './handler.ts';
import type { Handler } from './handler.ts';

const MOST_DAYS_LATE = 30;

/** Work that was finished early counts from the day of the tap, unless that day speaks of a wrong clock. */
function dayOfTap(today: Day, setOn: Day): Day {
  return setOn <= today && setOn >= addDays(today, -MOST_DAYS_LATE) ? setOn : today;
}

/** An engineer with no signal can get in after all, on a visit for which the office has since booked a return. */
function noteNeedlessReturn(write: Write, visit: Visit, status: VisitStatus): void {
  if (SETBACKS.includes(status)) return;
  const booked = visitKind
    .of(write.db, [visit.workReportId])
    .find((other) => isReturnFor(other, visit) && other.status === 'booked');
  if (!booked) return;
  tellOffice(write, visit, {
    title: 'A return may not be needed',
    text: `${write.actor.name} changed ${VISIT_STATUS_LABELS[visit.status]} to ${VISIT_STATUS_LABELS[status]}. The return on ${formatDay(booked.dateStart)} is still booked.`,
  });
}

/**
 * The tap is the first engineer's, on a visit of their own, and the second's is left alone. Setting off undoes no
 * handover, just as it undoes no cancellation. Either way two people may be going, so the office is told.
 */
function landAfterHandover(write: Write, handover: Handover, tap: NewStatus & { from: VisitStatus }): void {
  const { workReportId, visitUid, userId, ...booking } = handover;
  const visits = visitKind.of(write.db, [workReportId]);
  if (saysTheyGotThere(tap.status))
    recordOwnVisit(write, { workReportId, day: booking.dateStart, ...tap, booking });
  else {
    // A visit that is over says what happened, unless that is the status which the tap corrects.
    const own = visits
      .filter((visit) => visit.userId === userId && isOn(visit, booking.dateStart))
      .findLast(
        ({ status }) => UNFINISHED.includes(status) || (status === tap.from && status !== 'cancelled'),
      );
    if (own) setVisitStatus(write, own.id, tap);
  }
  const handed = visits.find(({ uid }) => uid === visitUid);
  if (!handed || handed.status === 'cancelled' || tap.status === 'booked') return;
  const { name } = userKind.get(write.db, handed.userId);
  const title = 'Two engineers on one visit';
  withdrawNotices(write, workReportId, title);
  tellOffice(write, handed, {
    title,
    text: `${write.actor.name} tapped ${VISIT_STATUS_LABELS[tap.status]} before hearing that it had gone to ${name}. ${name}'s visit on ${formatDay(handed.dateStart)} still says ${VISIT_STATUS_LABELS[handed.status]}.`,
  });
}

export const VISIT_HANDLERS: Handler[] = SET_VISIT_STATUS_VERSIONS.map((definition) =>
  handler({
    definition,
    apply(write, { uid, workReportUid, status, returnNote, setOn, from }) {
      const { id: workReportId } = workReportKind.getByUid(write.db, workReportUid);
      const userId = write.actor.id;
      const held = visitKind.findByUid(write.db, uid);
      const handover =
        held?.userId === userId ? undefined : findHandover(write.db, { workReportId, visitUid: uid, userId });
      const row = handover ?? held;
      if (!row) throw new Problem('not-found', 'The visit had been removed from the job.');
      // An admin could set it, but a tap speaks only of their own visit, and a restore can undo the handover.
      if (row.userId !== userId) throw new Problem('forbidden', 'This visit is not yours.');
      if (wasPutOffSince(row, { setOn, from }))
        throw new Problem('stale', `The visit had been moved to ${formatDay(row.dateStart)}.`);
      const asOfTap = { ...write, today: dayOfTap(write.today, setOn) };
      if ('visitUid' in row)
        return landAfterHandover(asOfTap, row, { status, returnNote, from: from.status });
      setVisitStatus(asOfTap, row.id, { status, returnNote });
      noteNeedlessReturn(write, row, status);
      if (!staysCancelled(row, status))
        noteClashes(write, visitKind, { row, from: { status: from.status }, to: { status } });
    },
    attach(write, { status, returnNote, setOn, from }, { job }) {
      // A phone's clock can be years out, and that must neither refuse the work nor date it.
      const day = isBookable(setOn, write.today) ? setOn : write.today;
      recordOwnVisit(write, { workReportId: job.id, day, status, returnNote, from: from.status });
    },
  }),
);
