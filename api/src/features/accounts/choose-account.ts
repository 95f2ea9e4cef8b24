import type { CustomerEdit } from '@pilotlight/sync-protocol/records/customer';
import {
  asAccount,
  asLandlord,
  isSameLandlord,
  LANDLORD_FIELDS,
} from '@pilotlight/sync-protocol/rules/landlord';
import type { Landlord } from '@pilotlight/sync-protocol/rules/landlord';
import { accountKind } from '../../store/records.ts';
import { insertRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { updateAccount } from './commands.ts';
import { getAccount, matchingAccount } from './queries.ts';

type Link = Landlord & Pick<CustomerEdit, 'accountId'>;

const NO_ACCOUNT: Link = { accountId: null, ...asLandlord(null) };

/**
 * The account that a customer has after an edit: the one that it names, with its landlord fields laid over. A record
 * that was read can be sent back with another account, so those count for nothing if they are all as they were.
 */
export function chooseAccount(write: Write, edit: Partial<CustomerEdit>, before: Link = NO_ACCOUNT): Link {
  const { accountId = before.accountId } = edit;
  const named = accountId === null ? undefined : getAccount(write.db, accountId);
  const wanted = asLandlord(named);
  if (LANDLORD_FIELDS.some((field) => (edit[field] ?? before[field]) !== before[field]))
    for (const field of LANDLORD_FIELDS) wanted[field] = edit[field] ?? wanted[field];
  if (isSameLandlord(wanted, asLandlord(named))) return { ...wanted, accountId: named?.id ?? null };
  if (isSameLandlord(wanted, NO_ACCOUNT)) return NO_ACCOUNT;
  const fields = asAccount(wanted);
  // Correcting a phone number makes a new account, and must not undo an opt-out.
  const noReminders = named?.email === fields.email && named.noReminders;
  const account =
    named && edit.changeAccount
      ? updateAccount(write, named.id, fields)
      : (matchingAccount(write.db, fields) ?? insertRow(write, accountKind, { ...fields, noReminders }));
  return { ...wanted, accountId: account.id };
}
