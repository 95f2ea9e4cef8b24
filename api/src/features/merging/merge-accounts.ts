import { accountFields } from '@pilotlight/sync-protocol/records/account';
import type { Account } from '@pilotlight/sync-protocol/records/account';
import { accountName, asLandlord } from '@pilotlight/sync-protocol/rules/landlord';
import type { MergeOutcome } from '@pilotlight/sync-protocol/wire/merging';
import { accountKind, customerKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { updateAccount } from '../accounts/commands.ts';
import { homeIds } from '../accounts/queries.ts';
import { customersWithIds } from '../customers/queries.ts';
import { fillBlanks, overruledIn } from './combine.ts';
import type { Pair } from './combine.ts';
import { ACCOUNT_LINKS, moveLinks } from './links.ts';
import { leaveForwardingAddress, retire } from './retire.ts';

const FIELDS = accountFields.keyof().options;
const GROUPS = FIELDS.map((field) => [field]);

export function mergeAccounts(write: Write, pair: Pair<Account>): MergeOutcome<Account> {
  const { kept, gone } = pair;
  const merged = updateAccount(write, kept.id, fillBlanks(pair, GROUPS));
  const homes = customersWithIds(write.db, homeIds(write.db, gone.id));
  for (const home of homes)
    updateRow(write, customerKind, home, { accountId: kept.id, ...asLandlord(merged) });
  leaveForwardingAddress(write, 'account', pair);
  const moved = { homes: homes.length, ...moveLinks(write, ACCOUNT_LINKS, pair) };

  const rows = { kept, gone, merged };
  const overruled = overruledIn(rows, FIELDS);
  retire(write, accountKind, { ...rows, overruled, who: accountName(gone) });
  return { ...rows, moved, folded: [], bookedTwice: [], overruled };
}
