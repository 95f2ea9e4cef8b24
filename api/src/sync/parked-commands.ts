import { describeOperation } from '@pilotlight/sync-protocol/operations/catalogue';
import { completeReminderOperation } from '@pilotlight/sync-protocol/operations/reminders';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { knownRoles } from '@pilotlight/sync-protocol/rules/access';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import type { AcceptReply, AttachReply, AttachRequest } from '@pilotlight/sync-protocol/wire/parked';
import { createCallOut, mergeCallOut } from '../features/call-outs/commands.ts';
import { addImage } from '../features/files/commands.ts';
import { addComment } from '../features/work-reports/comment-commands.ts';
import { requireAccess } from '../platform/access.ts';
import { parseOrRefuse, Problem } from '../platform/problem.ts';
import { parkedWorkKind, userKind, workReportKind } from '../store/records.ts';
import { updateRow } from '../store/rows.ts';
import { formerVisits } from '../store/tables/visits.ts';
import { transaction } from '../store/write.ts';
import type { Write } from '../store/write.ts';
import { callOutIn } from './call-out-handler.ts';
import { requireHandler } from './handlers.ts';
import { argsMovedTo } from './named-job.ts';
import type { Piece } from './parked-pieces.ts';
import { jobOf, timeOnJob } from './parked-queries.ts';
import type { ParkedRow } from './parked-queries.ts';
import { reasonToPark } from './parking.ts';
import { withdraw } from './withdrawn.ts';

/** The author has none of the office's powers. */
function asAuthor(write: Write, row: ParkedRow): Write {
  const { id, subject, name, roles } = userKind.get(write.db, row.authorId);
  return {
    ...write,
    source: 'sync',
    doneAt: timeOnJob(write.db, row),
    attachedBy: write.actor.id,
    isResent: row.operation.resent,
    actor: { id, subject, name, roles: knownRoles([...roles, 'engineer']) },
  };
}

/** A call-out's day is judged against its arrival, however long it has been parked. */
function onArrival(author: Write, { parkedAt }: ParkedRow): Write {
  return { ...author, today: dayAt(parkedAt) };
}

/** Each way of attaching says whether the job has taken over the bytes. */
type Attach = (author: Write, piece: Piece & ParkedRow, job: WorkReport) => boolean;

/** Work that goes along with its call-out finds all that it names, so it is `replayed` as if it had just arrived. */
function applying(how: 'attached' | 'replayed'): Attach {
  return (author, piece, job) => {
    const { operation, upload, refusal } = piece;
    if (refusal) throw refusal;
    const callOut = callOutIn(operation);
    if (callOut) mergeCallOut(onArrival(author, piece), callOut, job);
    else if (operation.withdrawn) withdraw(author, operation);
    else {
      const handler = requireHandler(operation);
      const args = parseOrRefuse(handler.definition.args, argsMovedTo(author.db, operation, job));
      if (handler.attach && how === 'attached') handler.attach(author, args, { job, upload });
      else handler.apply(author, args, upload);
      return handler.checkUpload !== undefined;
    }
    return false;
  };
}

const quoteOn: Attach = (author, { operation, upload, refusal }, job) => {
  if (operation.name === completeReminderOperation.name)
    throw new Problem('forbidden', 'Reminders are for the office only, and engineers can read comments.');
  const { title, text } = describeOperation(operation);
  const isPhoto = upload !== undefined && refusal === undefined;
  if (isPhoto) addImage(author, { workReportId: job.id, upload, description: title });
  addComment(author, { workReportId: job.id, text: text ? `${title}: ${text}` : title });
  return isPhoto;
};

function requireUnattached({ state }: ParkedRow): void {
  if (state === 'attached') throw new Problem('stale', 'This work has already been attached to a job.');
}

/** Its author gains the right to work on this one job. It gives why the job would not take it, if so. */
function place(write: Write, piece: Piece & ParkedRow, job: WorkReport, attach: Attach): string | undefined {
  try {
    transaction(write.store, () => {
      const onJob = { workReportId: job.id, userId: piece.authorId };
      write.db.insert(formerVisits).values(onJob).onConflictDoNothing().run();
      // The row lets go of bytes that the job takes over, or they could never be deleted from the job.
      const uploadPath = attach(asAuthor(write, piece), piece, job) ? null : piece.uploadPath;
      updateRow(write, parkedWorkKind, piece, { state: 'attached', uploadPath });
    });
    return undefined;
  } catch (error) {
    const reason = reasonToPark(error);
    if (reason === null) throw error;
    return reason;
  }
}

/** Applies parked work on a job, as its author's. Any other piece that cannot be applied stays parked. */
export function attachParked(
  write: Write,
  { id, pieces, workReportId, asComment }: AttachRequest & { id: number; pieces: Piece[] },
): AttachReply {
  requireAccess(write.actor, 'admin');
  requireUnattached(parkedWorkKind.get(write.db, id));
  const job = workReportKind.get(write.db, workReportId);

  const attached: number[] = [];
  const callOuts = new Set<unknown>();
  for (const piece of pieces) {
    const row = parkedWorkKind.get(write.db, piece.id);
    if (row.id !== id && row.state !== 'waiting') continue;
    const isQuoted = asComment && row.id === id;
    const attach = isQuoted ? quoteOn : applying(callOuts.has(jobOf(row)) ? 'replayed' : 'attached');
    const reason = place(write, { ...row, ...piece }, job, attach);
    if (reason === undefined) {
      attached.push(row.id);
      if (!isQuoted && callOutIn(row.operation)) callOuts.add(jobOf(row));
    } else if (row.id === id)
      throw new Problem('cannot-attach', `This work cannot be applied to job ${job.id}. ${reason}`);
  }
  return { attached };
}

/** Makes a parked call-out's job as it was logged, and puts on it the work that waited. */
export function acceptCallOut(write: Write, id: number, pieces: Piece[]): AcceptReply {
  requireAccess(write.actor, 'admin');
  const chosen = parkedWorkKind.get(write.db, id);
  requireUnattached(chosen);
  const callOut = callOutIn(chosen.operation);
  if (!callOut) throw new Problem('cannot-attach', 'Only a call-out can become a job. Attach this to one.');
  const job = createCallOut(onArrival(asAuthor(write, chosen), chosen), callOut);
  updateRow(write, parkedWorkKind, chosen, { state: 'attached' });

  const waiting = pieces
    .map((piece) => ({ ...parkedWorkKind.get(write.db, piece.id), ...piece }))
    .filter(({ state }) => state === 'waiting');
  const attached = [id];
  for (const piece of waiting)
    if (place(write, piece, job, applying('replayed')) === undefined) attached.push(piece.id);
  return { workReportId: job.id, attached, left: waiting.length + 1 - attached.length };
}

/** The row and its bytes stay, and it can still be attached. */
export function dismissParked(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const row = parkedWorkKind.get(write.db, id);
  requireUnattached(row);
  updateRow(write, parkedWorkKind, row, { state: 'dismissed' });
}
