import type { Account, AccountFields } from '@pilotlight/sync-protocol/records/account';
import { asLandlord } from '@pilotlight/sync-protocol/rules/landlord';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem } from '../../platform/problem.ts';
import { accountKind, customerKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { customersWithIds } from '../customers/queries.ts';
import { requireNoInvoice } from '../invoices/in-use.ts';
import { requireNoQuote } from '../quotes/in-use.ts';
import { getAccount, homeIds } from './queries.ts';

const NEEDS_NAME = { name: 'Is required' };

export function createAccount(write: Write, fields: Partial<AccountFields>): Account {
  requireAccess(write.actor, 'admin');
  if (!fields.name) throw invalid(NEEDS_NAME);
  return insertRow(write, accountKind, fields);
}

export function updateAccount(write: Write, id: number, edit: Edit<AccountFields>): Account {
  requireAccess(write.actor, 'admin');
  const before = getAccount(write.db, id);
  if (before.name && edit.name === '') throw invalid(NEEDS_NAME);
  const homes = customersWithIds(write.db, homeIds(write.db, before.id));
  const account = updateRow(write, accountKind, before, edit);
  // This stores no copy. It gives each home a history entry, a stamp for phones, and a version that an old form lacks.
  for (const home of homes) updateRow(write, customerKind, home, asLandlord(account));
  return account;
}

export function deleteAccount(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const account = accountKind.get(write.db, id);
  const homes = homeIds(write.db, id).length;
  if (homes > 0)
    throw new Problem('in-use', `This account has ${counted(homes, 'home')}, so cannot be deleted.`);
  requireNoInvoice(write.db, 'accountId', id);
  requireNoQuote(write.db, 'accountId', id);
  deleteRow(write, accountKind, account);
}
