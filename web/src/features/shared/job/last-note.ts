import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { returnInWords } from '@pilotlight/sync-protocol/rules/return-note';
import type { HeldJob } from '../../../data/jobs.ts';

type Visit = HeldJob['pack']['visits'][number];
type Comment = HeldJob['pack']['comments'][number];

export interface LastNote {
  /** A comment from before the last visit is not called that visit's. */
  label: 'Last visit' | 'Earlier note';
  text: string;
  day: Day;
  authorId: number | null;
}

/** The last of the customer's visits before this one on which work was done. */
function lastVisit({ report, pack }: HeldJob, day: Day, own: Visit | undefined): Visit | undefined {
  const isEarlier = (visit: Visit): boolean =>
    visit.workReportUid === report.uid
      ? visit.dateEnd < day || visit.round < (own?.round ?? 0)
      : visit.dateStart <= day;
  // Of two mates, the one who asked for a return has more to say.
  const asked = ({ status }: Visit): number => Number(status === 'needs-return');
  return pack.visits
    .filter((visit) => (visit.status === 'done' || visit.status === 'needs-return') && isEarlier(visit))
    .toSorted((a, b) => a.dateEnd.localeCompare(b.dateEnd) || a.round - b.round || asked(a) - asked(b))
    .at(-1);
}

function lastComment({ report, pack }: HeldJob, day: Day): Omit<LastNote, 'label'> | undefined {
  const starts = new Map(pack.workReports.map(({ uid, dateWorkCarriedOut }) => [uid, dateWorkCarriedOut]));
  const startOf = ({ workReportUid }: Comment): Day => starts.get(workReportUid) ?? day;
  // An imported comment has no author, and may be dated by its import.
  const dayOf = (comment: Comment): Day =>
    comment.authorId === null ? startOf(comment) : dayAt(comment.writtenAt);
  const last = pack.comments
    .filter((comment) =>
      comment.workReportUid === report.uid
        ? startOf(comment) < day && dayOf(comment) < day
        : startOf(comment) <= day,
    )
    .toSorted((a, b) => startOf(a).localeCompare(startOf(b)) || a.writtenAt - b.writtenAt)
    .at(-1);
  return last && { text: last.text, authorId: last.authorId, day: dayOf(last) };
}

/** What the last engineer here left for the next: why a return was needed, or else the latest comment on earlier work. */
export function lastNote(job: HeldJob, own: Visit | undefined): LastNote | undefined {
  const day = own?.dateStart ?? job.report.dateWorkCarriedOut;
  const visit = lastVisit(job, day, own);
  const asked = visit?.status === 'needs-return' && returnInWords(visit);
  if (asked)
    return {
      label: 'Last visit',
      text: `Needed a return: ${asked}`,
      day: visit.dateEnd,
      authorId: visit.userId,
    };
  const comment = lastComment(job, day);
  return (
    comment && { ...comment, label: visit && comment.day < visit.dateStart ? 'Earlier note' : 'Last visit' }
  );
}
