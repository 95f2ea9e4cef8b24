import { and, eq, sql } from 'drizzle-orm';
import { among } from '../../store/lists.ts';
import { noticeKind, parkedWorkKind } from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import { deleteUpload } from '../../store/uploads.ts';
import type { Write } from '../../store/write.ts';
import { FORGOTTEN_LABEL, isDocument } from './figures.ts';
import type { Holdings } from './holdings.ts';

/** These entries have no customer. One for a creation holds nothing. */
function eraseChanges({ db }: Write, kind: { name: string }, rows: { id: number }[]): void {
  const ids = rows.map(({ id }) => id);
  const isTheirs = and(eq(history.kind, kind.name), among(history.recordId, ids));
  db.delete(history)
    .where(and(sql`${history.action} = 'changed'`, isTheirs))
    .run();
}

export function eraseInTray(write: Write, { parked, notices }: Holdings): void {
  const { db } = write;
  for (const { id, stays, uploadPath } of parked.theirs) {
    const keepsBytes = stays !== undefined && isDocument(stays);
    if (stays)
      parkedWorkKind.update(db, id, { operation: stays, uploadPath: keepsBytes ? uploadPath : null });
    else parkedWorkKind.delete(db, id);
    if (uploadPath !== null && !keepsBytes) deleteUpload(write, uploadPath);
  }
  for (const { id, operation } of parked.mislabelled)
    parkedWorkKind.update(db, id, { operation: { ...operation, label: FORGOTTEN_LABEL } });
  eraseChanges(write, parkedWorkKind, parked.theirs);

  for (const { id } of notices.theirs) noticeKind.delete(db, id);
  for (const { id } of notices.mislabelled) noticeKind.update(db, id, { label: FORGOTTEN_LABEL });
  eraseChanges(write, noticeKind, notices.theirs);
}
