import type { Visit, VisitStatus } from '../records/visit.ts';
import type { Day } from './days.ts';

// A tap can reach the server long after it was made. The server and the phone's overlay both judge it by these.

export function saysTheyGotThere(tapped: VisitStatus): boolean {
  return tapped !== 'booked' && tapped !== 'on-the-way' && tapped !== 'cancelled';
}

/** Setting off undoes no cancellation. Any status that says that the engineer got there does. */
export function staysCancelled(visit: Pick<Visit, 'status'>, tapped: VisitStatus): boolean {
  return visit.status === 'cancelled' && !saysTheyGotThere(tapped);
}

/** What happened on the old day says nothing of the new booking, which must stay in the diary. */
export function wasPutOffSince(
  { dateStart }: Pick<Visit, 'dateStart'>,
  tap: { setOn: Day; from: Pick<Visit, 'dateStart'> },
): boolean {
  return dateStart !== tap.from.dateStart && dateStart > tap.setOn;
}
