import type { Account } from '@pilotlight/sync-protocol/records/account';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { MergeOutcome } from '@pilotlight/sync-protocol/wire/merging';
import { requireAccess } from '../../platform/access.ts';
import { invalid } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { survivorOf } from '../../store/merges.ts';
import type { MergedKind } from '../../store/merges.ts';
import { accountKind, customerKind } from '../../store/records.ts';
import type { Write } from '../../store/write.ts';
import type { Pair } from './combine.ts';
import { mergeAccounts } from './merge-accounts.ts';
import { mergeCustomers } from './merge-customers.ts';

export interface Mergeable<Row> {
  name: MergedKind;
  get(db: Db, id: number): Row;
  merge(write: Write, pair: Pair<Row>): MergeOutcome<Row>;
}

export const CUSTOMERS: Mergeable<Customer> = {
  name: 'customer',
  get: (db, id) => customerKind.get(db, id),
  merge: mergeCustomers,
};

export const ACCOUNTS: Mergeable<Account> = {
  name: 'account',
  get: (db, id) => accountKind.get(db, id),
  merge: mergeAccounts,
};

export interface MergeRequest {
  id: number;
  into: number;
}

/** Both must still be there: nobody has seen beside them the one that either was merged into. */
export function merge<Row>(
  write: Write,
  kind: Mergeable<Row>,
  { id, into }: MergeRequest,
): MergeOutcome<Row> {
  requireAccess(write.actor, 'admin');
  if (id === into) throw invalid({ into: `Must be another ${kind.name}` });
  return kind.merge(write, { gone: kind.get(write.db, id), kept: kind.get(write.db, into) });
}

/** Gives the survivor. A merge that has been made already changes nothing. */
export function mergeOnce<Row>(write: Write, kind: Mergeable<Row>, request: MergeRequest): Row {
  const { id, into } = request;
  const survivor = survivorOf(write.db, kind.name, id);
  const isMade = id !== into && survivor !== id && survivor === survivorOf(write.db, kind.name, into);
  return isMade ? kind.get(write.db, survivor) : merge(write, kind, request).merged;
}
