import type { Customer, CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { CUSTOMER_LIST_FIELDS } from '@pilotlight/sync-protocol/wire/columns';
import { createCustomer, updateCustomer } from '../../../features/customers/commands.ts';
import { customerKind } from '../../../store/records.ts';
import { digestOf } from '../staging.ts';
import { readingsOf } from './company.ts';
import type { WithCompany } from './company.ts';
import { CUSTOMER_FIELDS } from './customer-fields.ts';
import { customerFinder } from './customer-finder.ts';
import type { KnownCustomer, Search } from './customer-finder.ts';
import { addressWords, keysOf, namesAgree } from './customer-keys.ts';
import type { CustomerKeys } from './customer-keys.ts';
import { claim, isEmpty, isOurExport, LATER, RowFault, updateOf } from './importer.ts';
import type { Importer, Plan, Planning, Source, Step } from './importer.ts';
import { lookalikesOf } from './lookalikes.ts';
import { mergedAway } from './merged-away.ts';
import type { MergedAway } from './merged-away.ts';
import { changesTo, isSameById, isSameByName, withOtherName } from './same-customer.ts';
import type { Fields } from './same-customer.ts';

type CustomerStep = Step<Partial<CustomerFields>>;
type Readings = [likelier: Fields, other?: Fields];

const MOST_NAMED = 10;

const LOOKALIKE =
  'Some new customers have the name and address of one who is already here under another id. ' +
  'They are added as separate customers.';

const NAMESAKE =
  'Some new customers have no address, and the name of one who is already here with other details. ' +
  'They are added as separate customers.';

const REPEAT = 'has no address, and repeats an earlier row in every column, so the two are one customer.';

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

function ambiguous(candidates: { id: number }[]): RowFault {
  const ids = candidates
    .slice(0, MOST_NAMED)
    .map(({ id }) => id)
    .join(', ');
  return new RowFault(
    'lastName',
    `Customers ${ids} all have this name and address. Give the id of the right one.`,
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

  function candidatesFor(fields: Fields): KnownCustomer[] {
    const keys = keysOf(fields);
    const place = keys.postcode && !mapped.has('address') ? 'postcode' : 'address';
    const contacts = (['phone', 'email'] as const).filter((by) => keys[by] && !keys.address);
    for (const by of contacts) {
      const candidates = candidatesBy(by, keys, fields);
      if (candidates.length > 0) return candidates;
    }
    return candidatesBy(place, keys, fields);
  }

  const freeLookalikes = (fields: Fields): Customer[] =>
    lookalikesOf(db, finder(), fields).filter(({ id }) => !staging.isClaimed(`#${id}`));

  /** The office has already chosen between this row's details and the survivor's. */
  function leftOut(id: number, { survivor, isThem }: MergedAway, { row }: Source): RowFault | null {
    const fate = `has been merged into customer ${survivor.id}: ${describeCustomer(survivor)}.`;
    if (!isThem)
      return new RowFault('id', `Id ${id} ${fate} Clear the id to add this row as a new customer.`);
    report.note(`Row ${row} is left out, because customer ${id} ${fate}`);
    return null;
  }

  function withId(id: number, readings: Readings, source: Source): Plan<CustomerStep> {
    const stored = customerKind.find(db, id);
    const merged = stored ? undefined : mergedAway(db, id, readings[0]);
    const holder = stored ?? merged?.survivor;
    if (holder?.forgottenOn && !namesAgree(holder, readings[0]))
      return new RowFault(
        'id',
        `Customer ${id} has been forgotten. Delete this row or, if it is someone else, clear its id.`,
      );
    if (merged) return leftOut(id, merged, source);
    const agreeing = stored && readings.find((each) => each && namesAgree(stored, each));
    const fields = agreeing ?? readings[0];
    if (stored && !agreeing) return clash(stored, 'change the name here first');
    if (stored && !isSameById(stored, fields, hasOurColumns))
      return clash(
        stored,
        'give the address, postcode, phone or email that is held here, or correct an export',
      );
    const turn = claim(staging, `#${id}`, { ...source, values: fields, field: 'id', what: 'id' });
    if (turn !== 'first') return turn === 'repeat' ? null : turn;
    if (stored) return updateOf(stored, changesTo(stored, fields, hasOurColumns));
    const keys = keysOf(fields);
    if (keys.address && isKnown(keys, 'address')) report.note(LOOKALIKE);
    return { id, fields: withOtherName(fields) };
  }

  function update(stored: Customer, fields: Fields, source: Source): Plan<CustomerStep> {
    staging.claim(`#${stored.id}`, { ...source, values: fields });
    return updateOf(stored, changesTo(stored, fields, hasOurColumns));
  }

  /** It runs after the other rows, so that "J Smith" cannot take the customer whom one of them names in full. */
  function asLookalike([fields]: Readings, source: Source): Plan<CustomerStep> {
    const [stored, ...others] = freeLookalikes(fields);
    if (!stored) return { fields: withOtherName(fields) };
    if (others.length > 0) return ambiguous([stored, ...others]);
    report.note(`Row ${source.row} is taken to be customer ${stored.id}: ${describeCustomer(stored)}.`);
    const isFuller = addressWords(fields).length > addressWords(stored).length;
    return update(stored, isFuller ? fields : { ...fields, address: stored.address }, source);
  }

  function withoutId(readings: Readings, source: Source): Plan<CustomerStep> | typeof LATER {
    const [fields] = readings;
    const keys = keysOf(fields);
    // Two Smiths with no address are two people, unless their rows are the same in every cell.
    const identity = keys.address
      ? JSON.stringify([keys.name, keys.address, keys.postcode])
      : digestOf([fields, source.unread]);
    const turn = claim(staging, identity, {
      ...source,
      values: fields,
      field: 'lastName',
      what: 'name and address',
    });
    if (turn === 'repeat' && !keys.address) report.note(`Row ${source.row} ${REPEAT}`);
    if (turn !== 'first') return turn === 'repeat' ? null : turn;

    for (const reading of readings) {
      const [known, ...others] = reading ? candidatesFor(reading) : [];
      if (!reading || !known) continue;
      if (others.length > 0) return ambiguous([known, ...others]);
      finder().forget(known);
      return update(customerKind.get(db, known.id), reading, source);
    }
    if (freeLookalikes(fields).length > 0) return LATER;
    if (!keys.address && isKnown(keys, 'name')) report.note(NAMESAKE);
    return { fields: withOtherName(fields) };
  }

  return {
    plan({ id, ...values }, source) {
      const readings = readingsOf(values);
      if (id !== undefined) return withId(id, readings, source);
      return source.isLate ? asLookalike(readings, source) : withoutId(readings, source);
    },
  };
}

export const customerImporter: Importer<
  Partial<CustomerFields> & WithCompany & { id?: number },
  CustomerStep
> = {
  fields: CUSTOMER_FIELDS,
  needs: [['lastName', 'company']],
  required: 'lastName',
  planner,
  apply(write, { id, update, fields }) {
    if (update) updateCustomer(write, update.id, { ...fields, version: update.version });
    else createCustomer(write, { ...fields, id });
  },
};
