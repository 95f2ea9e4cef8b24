import type { Visit } from '../records/visit.ts';
import { NO_RETURN_NOTE, returnInWords } from './return-note.ts';
import type { ReturnNote } from './return-note.ts';

type Attempt = ReturnNote & Pick<Visit, 'status' | 'round'>;

/** What was asked of a job's return. It stands until a later visit has got in and ended, so it outlasts No access. */
export function returnWanted(visits: Attempt[]): ReturnNote {
  const ended = visits.filter(({ status }) => status === 'needs-return' || status === 'done');
  const round = Math.max(...ended.map((visit) => visit.round));
  const { returnReason, returnPart, returnMinutes } =
    ended.findLast(
      (visit) => visit.round === round && visit.status === 'needs-return' && returnInWords(visit),
    ) ?? NO_RETURN_NOTE;
  return { returnReason, returnPart, returnMinutes };
}
