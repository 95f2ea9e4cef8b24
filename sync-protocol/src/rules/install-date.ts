import { addDays, covers, daysBetween } from './days.ts';
import type { Day, DaySpan } from './days.ts';

/** An install date that is one of a job's days moves with the job. Any other stays. */
export function installDateAfterMove(installed: Day | null, from: DaySpan, to: DaySpan): Day | null {
  if (!installed || !covers(from, installed)) return installed;
  const moved = addDays(installed, daysBetween(from.start, to.start));
  return moved > to.end ? to.end : moved;
}
