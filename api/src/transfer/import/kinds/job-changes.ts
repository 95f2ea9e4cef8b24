import { engineerLabel } from '@pilotlight/sync-protocol/records/work-report';
import type { WorkReport, WorkReportFields } from '@pilotlight/sync-protocol/records/work-report';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import type { NamedVisit } from '@pilotlight/sync-protocol/wire/listed';
import { createWorkReport, updateWorkReport } from '../../../features/work-reports/commands.ts';
import { addComment } from '../../../features/work-reports/comment-commands.ts';
import { joinComments } from '../../../features/work-reports/queries.ts';
import { assignEngineer, unassignEngineer } from '../../../features/work-reports/visit-commands.ts';
import type { Db } from '../../../store/database.ts';
import { commentKind } from '../../../store/records.ts';
import type { Write } from '../../../store/write.ts';
import { sameText, tidyText } from '../cells/text.ts';
import type { Step } from './importer.ts';
import type { Crew } from './job-people.ts';

export interface JobStep extends Step<Partial<WorkReportFields>> {
  /** Users' ids. */
  assign?: number[];
  /** Visits' ids. */
  unassign?: number[];
  comment?: string;
}

type Staffing = Pick<JobStep, 'assign' | 'unassign'> & { engineer?: string };

/** A name that is no user's stays as typed. Only a visit that has not begun is taken from its engineer. */
export function staffing(
  typed: string,
  crew: Crew,
  held?: { job: WorkReport; visits: NamedVisit[] },
): Staffing {
  const visits = held?.visits ?? [];
  const shown =
    held &&
    engineerLabel(
      held.job,
      visits.map(({ name }) => name),
    );
  if (shown !== undefined && sameText(shown, typed)) return {};
  const wanted = crew.users.map(({ id }) => id);
  const assign = wanted.filter((id) => !visits.some(({ userId }) => userId === id));
  const replaced = visits.filter(({ userId, status }) => status === 'booked' && !wanted.includes(userId));
  return {
    ...(assign.length > 0 && { assign }),
    ...(crew.complete && replaced.length > 0 && { unassign: replaced.map(({ id }) => id) }),
    ...(!crew.complete && !sameText(held?.job.engineer ?? '', typed) && { engineer: typed }),
  };
}

/** The paragraphs that the job's thread does not have yet. An import never removes a comment. */
export function unsaid(db: Db, jobId: number, text: string): string | undefined {
  const said = new Set(
    tidyText(joinComments(commentKind.of(db, [jobId])))
      .split('\n\n')
      .map(tidyText),
  );
  const paragraphs = text.split('\n\n').filter((paragraph) => !said.has(paragraph.trim()));
  return paragraphs.join('\n\n').trim() || undefined;
}

/** A whole thread can be longer than one comment may be. It divides between paragraphs. */
export function asComments(thread: string): string[] {
  const comments: string[] = [];
  for (const paragraph of thread.split('\n\n')) {
    const last = comments.at(-1);
    const fits = last !== undefined && last.length + paragraph.length + 2 <= LIMITS.textLength;
    comments.push(fits ? `${comments.pop()}\n\n${paragraph}` : paragraph);
  }
  return comments.map((comment) => comment.trim()).filter(Boolean);
}

export function applyJob(
  write: Write,
  { id, update, fields, assign = [], unassign = [], comment }: JobStep,
): void {
  const job = update
    ? updateWorkReport(write, update.id, { ...fields, version: update.version })
    : createWorkReport(write, { ...fields, id });
  const status = job.dateWorkEnd < write.today ? 'done' : 'booked';
  for (const visitId of unassign) unassignEngineer(write, visitId);
  for (const userId of assign) assignEngineer(write, { workReportId: job.id, userId, status });
  for (const text of comment ? asComments(comment) : []) addComment(write, { workReportId: job.id, text });
}
