import type { Customer, CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import { sharePhone } from '@pilotlight/sync-protocol/rules/phone-numbers';
import { CUSTOMER_FIELDS } from './customer-fields.ts';
import { hasTitle, isSurnameAlone, keysOf } from './customer-keys.ts';
import { changeFinder, isEmpty } from './importer.ts';

/** `otherName` is a line to add to their comments. */
export type Fields = Partial<CustomerFields> & { otherName?: string };

const DETAILS = ['address', 'postcode', 'phone', 'email'] as const;

const changedIn = changeFinder(CUSTOMER_FIELDS);

/** The other name joins the row's comments, or else those that are stored, so that it replaces none. */
export function withOtherName({ otherName, ...fields }: Fields, stored?: Customer): Partial<CustomerFields> {
  const comments = fields.serviceCareComments ?? stored?.serviceCareComments ?? '';
  if (!otherName || comments.includes(otherName)) return fields;
  return { ...fields, serviceCareComments: `${comments}\n${otherName}`.trim() };
}

function differences(stored: Customer, fields: Fields): Fields {
  const { noReminders, ...changes } = changedIn(stored, withOtherName(fields, stored));
  // A file may be older than an opt-out, so not even its No undoes one.
  return noReminders ? { ...changes, noReminders } : changes;
}

/** What a row changes in a customer whose name agrees with it. A name that says no more leaves theirs alone. */
export function changesTo(stored: Customer, fields: Fields, hasOurColumns: boolean): Fields {
  const changes = differences(stored, fields);
  const { firstName, lastName, title, ...rest } = changes;
  if (firstName === undefined && lastName === undefined) return changes;
  const [was, is] = [keysOf(stored), keysOf(fields)];
  const isDivided = fields.firstName !== undefined;
  const isFuller = isDivided && is.name.length > was.name.length;
  const isCorrected = hasOurColumns && (isDivided || was.surname === is.surname);
  if (isFuller || isCorrected) return changes;
  return title === undefined || hasTitle(stored) ? rest : { title, ...rest };
}

function compare(
  stored: Customer,
  fields: Fields,
): { agreeing: string[]; differing: string[]; isInFull: boolean; isExact: boolean } {
  const [was, is] = [keysOf(stored), keysOf(fields)];
  const shared = DETAILS.filter((detail) => was[detail] && is[detail]);
  const agrees = (detail: (typeof DETAILS)[number]): boolean =>
    was[detail] === is[detail] || (detail === 'phone' && sharePhone(stored.phone, fields.phone ?? ''));
  return {
    agreeing: shared.filter(agrees),
    differing: shared.filter((detail) => !agrees(detail)),
    isInFull: !isSurnameAlone(stored) && !isSurnameAlone(fields),
    isExact: was.name === is.name,
  };
}

/** For a row with this customer's id and a name that agrees. Two systems can each have a John Smith at 1. */
export function isSameById(stored: Customer, fields: Fields, hasOurColumns: boolean): boolean {
  if (isEmpty(differences(stored, fields))) return true;
  const { agreeing, differing, isInFull, isExact } = compare(stored, fields);
  if (agreeing.length > 0) return true;
  // Our own columns come with our own ids, so one detail that differs is a correction.
  if (differing.length <= 1 && (hasOurColumns || (isInFull && isExact))) return true;
  return isInFull && !differing.includes('address') && !differing.includes('postcode');
}

/** For a row with this customer's name, and neither an id nor an address. */
export function isSameByName(stored: Customer, fields: Fields): boolean {
  const { agreeing, differing, isInFull } = compare(stored, fields);
  if (agreeing.includes('phone') || agreeing.includes('email')) return true;
  if (isInFull) return agreeing.includes('postcode') || differing.length === 0;
  return Object.entries(changesTo(stored, fields, false)).every(([field, value]) => {
    const was: unknown = Reflect.get(stored, field);
    return !was || (typeof was === 'string' && String(value).startsWith(`${was}\n`));
  });
}
