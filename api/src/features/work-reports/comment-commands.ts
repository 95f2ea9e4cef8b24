import type { Comment } from '@pilotlight/sync-protocol/records/comment';
import { text as textField } from '@pilotlight/sync-protocol/records/fields';
import * as z from 'zod';
import { parseOrRefuse, Problem } from '../../platform/problem.ts';
import { commentKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { workableJob } from '../permissions.ts';
import { joinComments } from './queries.ts';

export function addComment(
  write: Write,
  fields: { workReportId: number; text: string; uid?: string },
): Comment {
  workableJob(write, fields.workReportId);
  const authorId = write.source === 'import' ? null : write.actor.id;
  return insertRow(write, commentKind, { ...fields, authorId, writtenAt: write.doneAt });
}

export function editComment(write: Write, id: number, text: string): Comment {
  const comment = commentKind.get(write.db, id);
  workableJob(write, comment.workReportId);
  if (comment.authorId !== write.actor.id)
    throw new Problem('forbidden', 'You can correct only your own comments.');
  return updateRow(write, commentKind, comment, { text });
}

function withoutParagraphs(text: string, others: Comment[]): string {
  const padded = others.reduce(
    (rest, other) => rest.replace(`\n\n${other.text}\n\n`, '\n\n'),
    `\n\n${text}\n\n`,
  );
  return padded.trim();
}

/**
 * REST sees the thread as one text. That text with more below it adds a comment.
 * Any other replaces the caller's own, leaving out colleagues' comments that came back with it.
 */
export function setCommentsText(write: Write, workReportId: number, sent: string): void {
  workableJob(write, workReportId);
  const thread = commentKind.of(write.db, [workReportId]);
  const current = joinComments(thread);
  if (sent === current) return;

  const addition = sent.slice(current.length);
  const adds = sent.startsWith(current) && /^[ \t]*\r?\n/.test(addition);
  const isOwn = (comment: Comment): boolean => comment.authorId === write.actor.id;
  const typed = adds
    ? addition
    : withoutParagraphs(
        sent,
        thread.filter((comment) => !isOwn(comment)),
      );
  const { engComments: text } = parseOrRefuse(z.object({ engComments: textField }), { engComments: typed });
  if (!adds) for (const comment of thread.filter(isOwn)) deleteRow(write, commentKind, comment);
  if (text) addComment(write, { workReportId, text });
}
