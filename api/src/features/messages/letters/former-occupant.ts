import type { Parties, Payer } from '@pilotlight/sync-protocol/records/invoice';
import type { Db } from '../../../store/database.ts';
import { customerKind } from '../../../store/records.ts';
import type { Facts } from './letter.ts';

/**
 * A new tenant takes over the home's record, and must not be sent the last one's bills. So a paper whose surname and
 * address are both no longer the record's is for whoever it was made out to.
 */
export function formerOccupant(
  db: Db,
  { customerId, accountId }: Payer,
  { payerName: name, payerEmail: email = '' }: Pick<Parties, 'payerName'> & { payerEmail?: string },
): Facts['addressee'] {
  if (accountId !== null) return undefined;
  const now = customerKind.get(db, customerId ?? 0);
  const isSameAddress = email !== '' && email.toLowerCase() === now.email.toLowerCase();
  const isSameSurname = ` ${name}`.toLowerCase().endsWith(` ${now.lastName.toLowerCase()}`);
  return isSameAddress || isSameSurname ? undefined : { name, email };
}
