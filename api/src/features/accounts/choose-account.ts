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
import { getAccount, matchingAccount } from './queries.ts';

type Link = Landlord & Pick<CustomerEdit, 'accountId'>;

const NO_ACCOUNT: Link = { accountId: null, ...asLandlord(null) };

/**
 * The account that a customer has after an edit, which never changes an account. A record that was read can be sent
 * back, so only what differs from `before` counts: first the account that it names, then its landlord fields.
 */
export function chooseAccount(write: Write, edit: Partial<CustomerEdit>, before: Link = NO_ACCOUNT): Link {
  const { accountId = before.accountId } = edit;
  const named = accountId === null ? undefined : getAccount(write.db, accountId);
  const wanted = asLandlord(named);
  for (const field of LANDLORD_FIELDS) {
    const sent = edit[field];
    if (sent !== undefined && sent !== before[field]) wanted[field] = sent;
  }
  if (isSameLandlord(wanted, asLandlord(named))) return { ...wanted, accountId: named?.id ?? null };
  if (isSameLandlord(wanted, NO_ACCOUNT)) return NO_ACCOUNT;
  const fields = asAccount(wanted);
  const account = matchingAccount(write.db, fields) ?? insertRow(write, accountKind, fields);
  return { ...wanted, accountId: account.id };
}
