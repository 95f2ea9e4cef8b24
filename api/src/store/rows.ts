import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { restName } from '@pilotlight/sync-protocol/wire/rest';
import { Problem } from '../platform/problem.ts';
import { guardForgotten } from './forgotten.ts';
import { fieldsChangedSince, recordHistory, touch } from './history.ts';
import type { RecordKind, RecordTable, RowOf } from './kinds.ts';
import type { Changes } from './tables/history.ts';
import type { Write } from './write.ts';

/** New values for some fields, with the version that the sender began from if it named one. */
export type Edit<Fields> = Partial<Fields> & { version?: number };

type NewRow<Table extends RecordTable> = Omit<Table['$inferInsert'], 'uid' | 'version'> & { uid?: string };

function differences(row: Record<string, unknown>, values: object): Changes {
  const differing = Object.entries(values).filter(
    ([name, value]) => value !== undefined && name in row && !isDeepStrictEqual(value, row[name]),
  );
  return Object.fromEntries(differing.map(([name, to]) => [name, { from: row[name], to }]));
}

/**
 * A version 7 UUID: the time, then 74 random bits. Wholly random ones would have a large import
 * write all over their index.
 */
function newUid(): string {
  const time = Date.now().toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}

export function insertRow<Table extends RecordTable, Joined>(
  write: Write,
  kind: RecordKind<Table, Joined>,
  values: NewRow<Table>,
): RowOf<Table> & Joined {
  guardForgotten(write, kind, { row: values as RowOf<Table> });
  const row = kind.insert(write.db, { ...values, uid: values.uid ?? newUid(), version: 1 });
  recordHistory(write, kind, { action: 'created', row, changes: {} });
  return row;
}

/** For a row that another's history already accounts for. */
export function insertWithoutHistory<Table extends RecordTable>(
  write: Write,
  kind: RecordKind<Table>,
  values: NewRow<Table>,
): RowOf<Table> {
  const row = kind.insert(write.db, { ...values, uid: values.uid ?? newUid(), version: 1 });
  touch(write, kind.belongs(row));
  return row;
}

/** An edit from an older version merges, unless it would change a field that has been changed since. */
export function refuseIfStale<Table extends RecordTable>(
  write: Write,
  kind: RecordKind<Table>,
  before: RowOf<Table>,
  { version: began = before.version, ...values }: Edit<object>,
): void {
  if (began >= before.version) return;
  const theirs = fieldsChangedSince(write.db, { kind: kind.name, recordId: before.id, version: began });
  const clashes = Object.keys(differences(before, values))
    .filter((name) => theirs.has(name))
    .map(restName);
  const detail = `Someone else has changed this ${kind.name} since you opened it: ${clashes.join(', ').replace('account_id', 'its account')}.`;
  if (clashes.length > 0) throw new Problem('stale', detail, { fields: clashes });
}

export function updateRow<Table extends RecordTable, Joined>(
  write: Write,
  kind: RecordKind<Table, Joined>,
  before: RowOf<Table> & NoInfer<Joined>,
  edit: Edit<Omit<Table['$inferSelect'] & NoInfer<Joined>, 'id' | 'uid' | 'version'>>,
): RowOf<Table> & Joined {
  const changes = differences(before, { ...edit, id: undefined, uid: undefined, version: undefined });
  const changed = Object.keys(changes);
  if (changed.length === 0) return before;
  refuseIfStale(write, kind, before, edit);

  const set = {
    ...Object.fromEntries(changed.map((name) => [name, changes[name]?.to])),
    version: before.version + 1,
  };
  const row = { ...before, ...set };
  guardForgotten(write, kind, { row, before });
  kind.update(write.db, before.id, set);
  recordHistory(write, kind, { action: 'changed', row, before, changes });
  return row;
}

export function deleteRow<Table extends RecordTable>(
  write: Write,
  kind: RecordKind<Table>,
  row: RowOf<Table>,
): void {
  const lost = Object.entries(row).filter(([name]) => !['id', 'uid', 'version'].includes(name));
  const changes = Object.fromEntries(lost.map(([name, from]) => [name, { from, to: null }]));
  recordHistory(write, kind, { action: 'deleted', row, changes });
  kind.delete(write.db, row.id);
}
