import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { Colleague } from '@pilotlight/sync-protocol/records/user';
import { listColleagues } from '../../../features/users/queries.ts';
import type { Db } from '../../../store/database.ts';
import { customerKind } from '../../../store/records.ts';
import { quoted } from '../refusals.ts';
import { readingsOf } from './company.ts';
import type { WithCompany } from './company.ts';
import { customerFinder } from './customer-finder.ts';
import { keysOf, matchKey, namesAgree } from './customer-keys.ts';
import type { Naming } from './customer-keys.ts';
import { describeCustomer } from './customers.ts';
import { RowFault } from './importer.ts';
import type { Planning } from './importer.ts';
import { mergedAway } from './merged-away.ts';

export interface Crew {
  users: Colleague[];
  /** Whether every name in the cell is a user's. */
  complete: boolean;
}

const FIRST = 'Import the customers before their jobs.';

function nameIn({ firstName = '', lastName = '' }: Naming): string {
  return quoted(`${firstName} ${lastName}`);
}

/** By id, checked against the name when the row has both. Otherwise by name and address. */
export function ownerFinder({
  db,
  staging,
}: Planning): (id: number | undefined, values: WithCompany) => Customer | RowFault {
  const finder = customerFinder(db, staging.scratch);

  function named(naming: Naming): Customer | RowFault {
    const keys = keysOf(naming);
    const by = keys.address ? 'address' : keys.postcode ? 'postcode' : 'name';
    const [first, second] = finder().find(keys, by);
    // A job sheet often has the first line of an address and no more.
    const alike = first ? [first, second] : finder().findByStart(naming);
    const [only, another] = alike.length > 0 ? alike : finder().findByInitials(naming);
    if (only && !another) return customerKind.get(db, only.id);
    const place = keys.address || keys.postcode ? ' at this address' : '';
    return new RowFault(
      'lastName',
      only
        ? `More than one customer is called ${nameIn(naming)}${place}. Give the customer's id or full address.`
        : `No customer is called ${nameIn(naming)}${place}. ${FIRST}`,
    );
  }

  function owner(id: number | undefined, naming: Naming): Customer | RowFault {
    if (id === undefined)
      return naming.lastName
        ? named(naming)
        : new RowFault('customerId', "The customer's id or name is required.");
    const stored = customerKind.find(db, id);
    const merged = stored ? undefined : mergedAway(db, id, naming);
    if (merged?.isThem) return merged.survivor;
    const customer = stored ?? merged?.survivor;
    if (customer && (!naming.lastName || namesAgree(customer, naming))) return customer;
    if (customer)
      return new RowFault(
        'customerId',
        `Customer ${id} is ${describeCustomer(customer)}, not ${nameIn(naming)}.`,
      );
    const byAddress = naming.lastName && (naming.address ?? naming.postcode) ? named(naming) : undefined;
    if (byAddress && !(byAddress instanceof RowFault)) return byAddress;
    return new RowFault('customerId', `There is no customer ${id}. ${FIRST}`);
  }

  return (id, values) => {
    const [likelier, other] = readingsOf(values);
    const found = owner(id, likelier);
    const otherwise = found instanceof RowFault && other ? owner(id, other) : found;
    return otherwise instanceof RowFault ? found : otherwise;
  };
}

/** A name must be a user's in full. One that two users share, both active or both not, is neither's. */
export function crewFinder(db: Db): (typed: string) => Crew {
  const byName = Map.groupBy(listColleagues(db), ({ name }) => matchKey(name));
  const userCalled = (name: string): Colleague | undefined => {
    const namesakes = byName.get(matchKey(name)) ?? [];
    const likely = namesakes.length > 1 ? namesakes.filter(({ active }) => active) : namesakes;
    return likely.length === 1 ? likely[0] : undefined;
  };
  return (typed) => {
    const alone = userCalled(typed) ?? userCalled(typed.split(',').toReversed().join(' '));
    if (alone) return { users: [alone], complete: true };
    const names = typed.split(/[,;&+/\n]| and /i).filter((name) => name.trim());
    const found = names.map(userCalled);
    const users = [...new Set(found.filter((user) => user !== undefined))];
    return { users, complete: users.length > 0 && !found.includes(undefined) };
  };
}
