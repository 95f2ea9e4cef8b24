import { describeOperation } from '@pilotlight/sync-protocol/operations/catalogue';
import { completeReminderOperation } from '@pilotlight/sync-protocol/operations/reminders';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { knownRoles } from '@pilotlight/sync-protocol/rules/access';
import type { AttachReply, AttachRequest } from '@pilotlight/sync-protocol/wire/parked';
import { checkImage } from '../features/files/check-image.ts';
import { addImage } from '../features/files/commands.ts';
import { addComment } from '../features/work-reports/comment-commands.ts';
import { requireAccess } from '../platform/access.ts';
import { parseOrRefuse, Problem } from '../platform/problem.ts';
import { parkedWorkKind, userKind, workReportKind } from '../store/records.ts';
import { updateRow } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import { formerVisits } from '../store/tables/visits.ts';
import { findUpload } from '../store/uploads.ts';
import { transaction } from '../store/write.ts';
import type { Write } from '../store/write.ts';
import { handlerFor, requireHandler } from './handlers.ts';
import { argsMovedTo } from './named-job.ts';
import { inOrderDone, parkedTogether, timeOnJob } from './parked-queries.ts';
import type { ParkedRow } from './parked-queries.ts';
import { reasonToPark, refusalOf } from './parking.ts';
import { withdraw } from './withdrawn.ts';

/** A piece of parked work, with its bytes and whatever was found wrong with them. */
export interface Piece {
  id: number;
  upload?: Upload;
  refusal?: Problem;
}

/** Finds what is to be attached, and looks at its bytes, which cannot be done inside a transaction. */
export async function piecesToAttach(store: Store, id: number, request: AttachRequest): Promise<Piece[]> {
  const chosen = parkedWorkKind.get(store.db, id);
  const others = request.alongWith.map((other) => parkedWorkKind.get(store.db, other));
  const rows = request.asComment
    ? inOrderDone([chosen, ...parkedTogether(store.db, others).filter((row) => row.id !== id)])
    : parkedTogether(store.db, [chosen, ...others]);
  const pieces: Piece[] = [];
  for (const row of rows) {
    const upload = row.uploadPath === null ? undefined : findUpload(store.db, row.uploadPath);
    const checker =
      request.asComment && row.id === id ? { checkUpload: checkImage } : handlerFor(row.operation);
    pieces.push({
      id: row.id,
      upload,
      refusal: upload && (await refusalOf(checker?.checkUpload?.(store, upload))),
    });
  }
  return pieces;
}

/** The author gains the right to work on this one job, and none of the office's other powers. */
function asAuthorOn(write: Write, row: ParkedRow, job: WorkReport): Write {
  const { id, subject, name, roles } = userKind.get(write.db, row.authorId);
  write.db.insert(formerVisits).values({ workReportId: job.id, userId: id }).onConflictDoNothing().run();
  return {
    ...write,
    source: 'sync',
    doneAt: timeOnJob(write.db, row),
    attachedBy: write.actor.id,
    actor: { id, subject, name, roles: knownRoles([...roles, 'engineer']) },
  };
}

/** Each way of attaching says whether the job has taken over the bytes. */
type Attach = (author: Write, piece: Piece & ParkedRow, job: WorkReport) => boolean;

const applyOn: Attach = (author, { operation, upload, refusal }, job) => {
  if (refusal) throw refusal;
  if (operation.withdrawn) {
    withdraw(author, operation);
    return false;
  }
  const handler = requireHandler(operation);
  const args = parseOrRefuse(handler.definition.args, argsMovedTo(author.db, operation, job));
  if (handler.attach) handler.attach(author, args, { job, upload });
  else handler.apply(author, args, upload);
  return handler.checkUpload !== undefined;
};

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

/** Applies parked work on a job, as its author's. Any other piece that cannot be applied stays parked. */
export function attachParked(
  write: Write,
  { id, pieces, workReportId, asComment }: AttachRequest & { id: number; pieces: Piece[] },
): AttachReply {
  requireAccess(write.actor, 'admin');
  const chosen = parkedWorkKind.get(write.db, id);
  requireUnattached(chosen);
  const job = workReportKind.get(write.db, workReportId);

  const attached: number[] = [];
  for (const piece of pieces) {
    const row = parkedWorkKind.get(write.db, piece.id);
    if (row.id !== id && row.state !== 'waiting') continue;
    const attach = asComment && row.id === id ? quoteOn : applyOn;
    try {
      transaction(write.store, () => {
        const author = asAuthorOn(write, row, job);
        // The row lets go of bytes that the job takes over, or they could never be deleted from the job.
        const uploadPath = attach(author, { ...row, ...piece }, job) ? null : row.uploadPath;
        updateRow(write, parkedWorkKind, row, { state: 'attached', uploadPath });
      });
      attached.push(row.id);
    } catch (error) {
      const reason = reasonToPark(error);
      if (reason === null) throw error;
      if (row.id === id)
        throw new Problem('cannot-attach', `This work cannot be applied to job ${job.id}. ${reason}`);
    }
  }
  return { attached };
}

/** The row and its bytes stay, and it can still be attached. */
export function dismissParked(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const row = parkedWorkKind.get(write.db, id);
  requireUnattached(row);
  updateRow(write, parkedWorkKind, row, { state: 'dismissed' });
}
