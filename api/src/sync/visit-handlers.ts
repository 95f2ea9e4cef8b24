import { setVisitStatusOperation } from '@pilotlight/sync-protocol/operations/visits';
import { addDays, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { staysCancelled, wasPutOffSince } from '@pilotlight/sync-protocol/rules/visit-taps';
import { recordOwnVisit, setVisitStatus } from '../features/work-reports/visit-commands.ts';
import { Problem } from '../platform/problem.ts';
import { noteClashes } from '../store/notices.ts';
import { visitKind, workReportKind } from '../store/records.ts';
import { handler } from './handler.ts';
import type { Handler } from './handler.ts';

const MOST_DAYS_LATE = 30;

/** Work that was finished early counts from the day of the tap, unless that day speaks of a wrong clock. */
function dayOfTap(today: Day, setOn: Day): Day {
  return setOn <= today && setOn >= addDays(today, -MOST_DAYS_LATE) ? setOn : today;
}

export const VISIT_HANDLERS: Handler[] = [
  handler({
    definition: setVisitStatusOperation,
    apply(write, { uid, workReportUid, status, setOn, from }) {
      workReportKind.getByUid(write.db, workReportUid);
      const row = visitKind.findByUid(write.db, uid);
      if (!row) throw new Problem('not-found', 'The visit had been removed from the job.');
      if (wasPutOffSince(row, { setOn, from }))
        throw new Problem('stale', `The visit had been moved to ${formatDay(row.dateStart)}.`);
      setVisitStatus({ ...write, today: dayOfTap(write.today, setOn) }, row.id, status);
      if (!staysCancelled(row, status))
        noteClashes(write, visitKind, { row, from: { status: from.status }, to: { status } });
    },
    attach(write, { status, setOn, from }, { job }) {
      recordOwnVisit(write, { workReportId: job.id, day: setOn, status, from: from.status });
    },
  }),
];
