import { MERGED_WHO, mergedKind } from '@pilotlight/sync-protocol/wire/history';
import type { MergeOutcome } from '@pilotlight/sync-protocol/wire/merging';
import { and, eq } from 'drizzle-orm';
import { recordHistory } from '../../store/history.ts';
import type { RecordKind, RecordTable, RowOf } from '../../store/kinds.ts';
import type { MergedKind } from '../../store/merges.ts';
import type { Changes } from '../../store/tables/history.ts';
import { merges } from '../../store/tables/merges.ts';
import type { Write } from '../../store/write.ts';
import type { Pair } from './combine.ts';

interface Retiring<Row> extends Pick<MergeOutcome<Row>, 'kept' | 'gone' | 'merged' | 'overruled'> {
  /** The one that goes, as History names it. */
  who: string;
}

/** Says where a record has gone. Until then the database refuses to move its invoices and payments. */
export function leaveForwardingAddress(
  { db }: Write,
  kind: MergedKind,
  { kept, gone }: Pair<{ id: number; uid: string }>,
): void {
  const wentIntoIt = and(eq(merges.kind, kind), eq(merges.intoId, gone.id));
  db.update(merges).set({ intoId: kept.id }).where(wentIntoIt).run();
  db.insert(merges).values({ kind, goneId: gone.id, goneUid: gone.uid, intoId: kept.id }).run();
}

/** Deletes a record that nothing refers to any more, and leaves an entry in the survivor's history. */
export function retire<Table extends RecordTable>(
  write: Write,
  kind: RecordKind<Table>,
  { who, overruled, ...rows }: Retiring<RowOf<Table>>,
): void {
  const { gone, merged } = rows;
  const changes: Changes = { [MERGED_WHO]: { from: who, to: null } };
  for (const { field, side } of overruled) changes[field] = { from: rows[side][field], to: merged[field] };
  // Forget finds by this an account that the merge leaves with no home.
  if (gone.accountId && gone.accountId !== merged.accountId)
    changes.accountId = { from: gone.accountId, to: merged.accountId };
  const underSurvivor = { ...kind, name: mergedKind(kind.name), belongs: () => kind.belongs(merged) };
  recordHistory(write, underSurvivor, { action: 'deleted', row: gone, changes });
  kind.delete(write.db, gone.id);
}
