import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/records/customer';
import type { Customer, CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import { CUSTOMER_LIST_FIELDS } from '@pilotlight/sync-protocol/wire/columns';
import { createCustomer, updateCustomer } from '../../../features/customers/commands.ts';
import { customerKind } from '../../../store/records.ts';
import { CUSTOMER_FIELDS } from './customer-fields.ts';
import { customerFinder } from './customer-finder.ts';
import type { KnownCustomer, Search } from './customer-finder.ts';
import { keysOf, namesAgree } from './customer-keys.ts';
import type { CustomerKeys } from './customer-keys.ts';
import { claim, isEmpty, isOurExport, RowFault, updateOf } from './importer.ts';
import type { Importer, Plan, Planning, Step } from './importer.ts';
import { changesTo, isSameById, isSameByName } from './same-customer.ts';

type Fields = Partial<CustomerFields>;
type CustomerStep = Step<Fields>;

const MOST_NAMED = 10;

const LOOKALIKE =
  'Some new customers have the name and address of one who is already here under another id. ' +
  'They are added as separate customers.';

const NAMESAKE =
  'Some new customers have no address, and the name of one who is already here with other details. ' +
  'They are added as separate customers.';

const REPEAT =
  'has no address, and repeats an earlier row in every column that is read, so the two are one customer.';

export function describeCustomer(customer: Customer): string {
  return [fullName(customer), oneLineAddress(customer)].filter(Boolean).join(', ');
}

function clash(stored: Customer, mend: string): RowFault {
  return new RowFault(
    'id',
    `Id ${stored.id} belongs to someone else: ${describeCustomer(stored)}. ` +
      `Clear the id to add this row as a new customer. If they are the same, ${mend}.`,
  );
}

function planner({ db, staging, mapped, ...report }: Planning): ReturnType<typeof customerImporter.planner> {
  const finder = customerFinder(db, staging.scratch);
  const hasOurColumns = isOurExport(CUSTOMER_LIST_FIELDS, 'gasCheckDue', mapped);

  function isKnown(keys: CustomerKeys, by: Search): boolean {
    for (const { whole } of finder().find(keys, by)) if (whole) return true;
    return false;
  }

  /** The one customer whom the row would not change, or else those whom it could be. */
  function candidatesBy(by: Search, keys: CustomerKeys, fields: Fields): KnownCustomer[] {
    const candidates: KnownCustomer[] = [];
    for (const known of finder().find(keys, by)) {
      if (!known.whole || staging.isClaimed(`#${known.id}`)) continue;
      const stored = customerKind.get(db, known.id);
      if (isEmpty(changesTo(stored, fields, hasOurColumns))) return [known];
      if (candidates.length < MOST_NAMED && (keys.address || isSameByName(stored, fields)))
        candidates.push(known);
    }
    return candidates;
  }

  function candidatesFor(keys: CustomerKeys, fields: Fields): KnownCustomer[] {
    const place = keys.postcode && !mapped.has('address') ? 'postcode' : 'address';
    const contacts = (['phone', 'email'] as const).filter((by) => keys[by] && !keys.address);
    for (const by of contacts) {
      const candidates = candidatesBy(by, keys, fields);
      if (candidates.length > 0) return candidates;
    }
    return candidatesBy(place, keys, fields);
  }

  function withId(id: number, fields: Fields, row: number): Plan<CustomerStep> {
    const stored = customerKind.find(db, id);
    if (stored && !namesAgree(stored, fields)) return clash(stored, 'change the name here first');
    if (stored && !isSameById(stored, fields, hasOurColumns))
      return clash(
        stored,
        'give the address, postcode, phone or email that is held here, or correct an export',
      );
    const turn = claim(staging, `#${id}`, { row, values: fields, field: 'id', what: 'id' });
    if (turn !== 'first') return turn === 'repeat' ? null : turn;
    if (stored) return updateOf(stored, changesTo(stored, fields, hasOurColumns));
    const keys = keysOf(fields);
    if (keys.address && isKnown(keys, 'address')) report.note(LOOKALIKE);
    return { id, fields };
  }

  function withoutId(fields: Fields, row: number): Plan<CustomerStep> {
    const keys = keysOf(fields);
    // Two Smiths with no address are two people, unless their rows are the same in every cell.
    const identity = JSON.stringify(keys.address ? [keys.name, keys.address, keys.postcode] : fields);
    const turn = claim(staging, identity, {
      row,
      values: fields,
      field: 'lastName',
      what: 'name and address',
    });
    if (turn === 'repeat' && !keys.address) report.note(`Row ${row} ${REPEAT}`);
    if (turn !== 'first') return turn === 'repeat' ? null : turn;

    const candidates = candidatesFor(keys, fields);
    if (candidates.length > 1) {
      const ids = candidates.map(({ id }) => id).join(', ');
      return new RowFault(
        'lastName',
        `Customers ${ids} all have this name and address. Give the id of the right one.`,
      );
    }
    const [known] = candidates;
    if (!known) {
      if (!keys.address && isKnown(keys, 'name')) report.note(NAMESAKE);
      return { fields };
    }
    const stored = customerKind.get(db, known.id);
    staging.claim(`#${stored.id}`, row, fields);
    finder().forget(known);
    return updateOf(stored, changesTo(stored, fields, hasOurColumns));
  }

  return {
    plan({ id, ...fields }, row) {
      return id === undefined ? withoutId(fields, row) : withId(id, fields, row);
    },
  };
}

export const customerImporter: Importer<Fields & { id?: number }, CustomerStep> = {
  fields: CUSTOMER_FIELDS,
  needs: [['lastName']],
  required: 'lastName',
  planner,
  apply(write, { id, update, fields }) {
    if (update) updateCustomer(write, update.id, { ...fields, version: update.version });
    else createCustomer(write, { ...fields, id });
  },
};
