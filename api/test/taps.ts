import type { Person } from './open-firm.ts';
import { operationBy, pushAs } from './operations.ts';

/** Sends the statuses that someone tapped on a visit's first day, by London's summer time: `{ '09:00': 'on-site' }`. */
export function tapAs(
  person: Person,
  { job, visit }: { job: { uid: string }; visit: { uid: string; dateStart: string } },
  statuses: Record<string, string>,
) {
  const day = visit.dateStart.slice(0, 10);
  const target = {
    uid: visit.uid,
    workReportUid: job.uid,
    setOn: day,
    from: { status: 'booked', dateStart: day },
  };
  const taps = Object.entries(statuses).map(([time, status]) => ({
    ...operationBy(person, 'set-visit-status', { ...target, status }),
    doneAt: Date.parse(`${day}T${time}+01:00`),
  }));
  return pushAs(person, ...taps);
}
