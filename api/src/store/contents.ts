import { PACK_LIST_NAMES } from '@pilotlight/sync-protocol/wire/packs';
import type { RecordTable } from './kinds.ts';
import type { OwnedKind, Owner } from './owned.ts';
import { PACK_KINDS, reminderKind } from './records.ts';
import { deleteRow } from './rows.ts';
import { deleteUpload } from './uploads.ts';
import type { Write } from './write.ts';

export const CHILDREN_FIRST: OwnedKind<RecordTable>[] = [
  reminderKind,
  ...PACK_LIST_NAMES.toReversed().map((list) => PACK_KINDS[list]),
];

/** Deletes what hangs under a customer or a job, with its bytes. The command first refuses whatever must be kept. */
export function deleteContents(write: Write, owner: Owner, id: number): void {
  for (const kind of CHILDREN_FIRST.filter(({ under }) => under === owner)) {
    for (const listed of kind.of(write.db, [id])) {
      const row = kind.get(write.db, listed.id);
      deleteRow(write, kind, row);
      if (typeof row.path === 'string') deleteUpload(write, row.path);
    }
  }
}
