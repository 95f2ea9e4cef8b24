import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Naming } from './customer-keys.ts';

/** What a row may have beside a person's name. */
export interface WithCompany extends Naming {
  company?: string;
  /** Whether its address was headed as a home. */
  isAtHome?: boolean;
}

export type Named<Values> = Omit<Values, 'company' | 'isAtHome'> & {
  /** A line for the customer's comments, with the name that they do not go by. */
  otherName?: string;
};

/**
 * A customer has one name, so a row with a company and a person can be read in two ways, the likelier first.
 * That is the company, except at a home, where it is only the person's employer.
 */
export function readingsOf<Values extends WithCompany>(values: Values): [Named<Values>, Named<Values>?] {
  const { company, isAtHome, ...asPerson } = values;
  if (!company) return [asPerson];
  const { title = '', firstName = '', lastName = '' } = values;
  const person = { ...asPerson, otherName: `Company: ${company}` };
  const firm = {
    ...asPerson,
    lastName: company,
    otherName: `Contact: ${fullName({ title, firstName, lastName })}`,
  };
  for (const personal of ['title', 'firstName']) Reflect.deleteProperty(firm, personal);
  return isAtHome ? [person, firm] : [firm, person];
}
