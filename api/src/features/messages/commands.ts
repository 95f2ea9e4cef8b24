import { eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import { messageKind } from '../../store/message-records.ts';
import { deleteMeta, writeMeta } from '../../store/meta.ts';
import { updateRow } from '../../store/rows.ts';
import { messages } from '../../store/tables/messages.ts';
import { GONE_OR_GOING } from '../../store/tables/queue.ts';
import type { Write } from '../../store/write.ts';
import { doubtInFlight } from '../queue/commands.ts';
import { cannotSend } from './letters/letter.ts';
import { HELD_SINCE, matterOf, messagesAbout, NEEDS_ATTENTION, takesPlaceOf } from './queries.ts';
import type { MessageRow } from './queries.ts';
import { PRIORITY, requireEmail, storeWritten, typedAddresses, waitingState } from './queueing.ts';
import { rewritten, rewrittenOrStopped } from './writing.ts';

function rowsWhere({ db }: Write, matches: SQL): MessageRow[] {
  return db.select().from(messages).where(matches).all();
}

function requeue(write: Write, row: MessageRow): void {
  const fresh = { reason: '', dismissed: false, tries: 0, notBefore: 0, queuedAt: write.now };
  // The queue's own bookkeeping stays out of the history.
  messageKind.update(write.db, row.id, fresh);
  updateRow(write, messageKind, row, { state: waitingState(write) });
}

function refuseIfReplaced({ db }: Write, row: MessageRow): void {
  const matter = matterOf(db, row);
  const later = messagesAbout(db, matter).find(
    (other) =>
      other.id > row.id && GONE_OR_GOING.includes(other.state) && takesPlaceOf(matterOf(db, other), matter),
  );
  if (later)
    throw cannotSend(`This has been emailed again since, to ${later.to}. To send another, write it afresh.`);
}

function canGo(write: Write, row: MessageRow): boolean {
  // A batch can be thousands, and what is needless in it is withdrawn as it goes.
  return row.priority === PRIORITY.bulk || !(rewrittenOrStopped(write, row) instanceof Problem);
}

/** Only a person sends again what failed or may not have gone. Repeated, it changes nothing. */
export function sendAgain(write: Write, id: number, to?: string): void {
  requireAccess(write.actor, 'admin');
  requireEmail(write);
  const before = messageKind.get(write.db, id);
  if (!['failed', 'unsure', 'withdrawn'].includes(before.state)) return;
  refuseIfReplaced(write, before);
  const row = { ...before, to: to ? typedAddresses(to) : before.to };
  storeWritten(write, id, rewritten(write, row));
  requeue(write, before);
}

/** One that may have gone, or can no longer go, is left for a person to judge by itself. */
export function sendFailedAgain(write: Write): number {
  requireAccess(write.actor, 'admin');
  requireEmail(write);
  const failed = rowsWhere(write, NEEDS_ATTENTION).filter(
    (row) => row.state === 'failed' && canGo(write, row),
  );
  for (const row of failed) requeue(write, row);
  return failed.length;
}

function withdraw(write: Write, row: MessageRow): void {
  messageKind.update(write.db, row.id, { reason: `${write.actor.name} withdrew it.` });
  updateRow(write, messageKind, row, { state: 'withdrawn' });
}

export function withdrawMessage(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const row = messageKind.get(write.db, id);
  if (row.state === 'queued' || row.state === 'held') withdraw(write, row);
  else if (row.state !== 'withdrawn')
    throw cannotSend('It has already left the queue, so it cannot be withdrawn.');
}

/** For a batch that was sent by mistake. What was sent singly stays on the queue. */
export function withdrawBulk(write: Write): number {
  requireAccess(write.actor, 'admin');
  const waiting = rowsWhere(write, eq(messages.state, 'queued')).filter(
    ({ priority }) => priority === PRIORITY.bulk,
  );
  for (const row of waiting) withdraw(write, row);
  return waiting.length;
}

export function dismissMessage(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const row = messageKind.get(write.db, id);
  if (row.state === 'failed' || row.state === 'unsure')
    updateRow(write, messageKind, row, { dismissed: true });
}

/** A backup does not know what went after it was taken. Whatever is queued from now on is held too. */
export function holdAfterRestore(write: Write): void {
  doubtInFlight(write, messages, 'This was being sent when the backup was taken.');
  write.db.update(messages).set({ state: 'held' }).where(eq(messages.state, 'queued')).run();
  writeMeta(write.db, HELD_SINCE, String(write.now));
}

/** Ends the hold, and sends or withdraws all that is still held. */
export function releaseHeld(write: Write, send: boolean): number {
  requireAccess(write.actor, 'admin');
  deleteMeta(write.db, HELD_SINCE);
  write.touched.addUnit('office');
  const held = rowsWhere(write, eq(messages.state, 'held'));
  for (const row of held) (send ? requeue : withdraw)(write, row);
  return held.length;
}
