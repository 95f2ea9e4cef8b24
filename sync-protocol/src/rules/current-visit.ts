import type { Visit } from '../records/visit.ts';
import type { Day } from './days.ts';
import { isReturnFor, UNFINISHED } from './job-status.ts';
import { isOn } from './jobs-on.ts';

type Timed = Pick<Visit, 'status' | 'dateStart' | 'dateEnd' | 'round'>;

/**
 * Which of one engineer's visits to a job a tap is meant for: today's, else one left unfinished, else the next,
 * else the last. Today's stays so whatever they tap, until the office books them a return.
 */
export function currentVisit<Own extends Timed>(own: Own[], today: Day): Own | undefined {
  const byDay = own
    .filter((visit) => visit.status !== 'cancelled' && !own.some((other) => isReturnFor(other, visit)))
    .toSorted((a, b) => a.dateStart.localeCompare(b.dateStart));
  const last = byDay.findLast(({ dateStart }) => dateStart < today);
  const isUnfinished = last && UNFINISHED.includes(last.status);
  return (
    byDay.findLast((visit) => isOn(visit, today)) ??
    (isUnfinished ? last : byDay.find(({ dateStart }) => dateStart > today)) ??
    last ??
    own.at(-1)
  );
}
