import { accountFields } from '@pilotlight/sync-protocol/records/account';
import type { Account } from '@pilotlight/sync-protocol/records/account';
import { customerFields } from '@pilotlight/sync-protocol/records/customer';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { fieldsOf } from '@pilotlight/sync-protocol/records/described';
import type { Field } from '@pilotlight/sync-protocol/records/described';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { ACCOUNT_MERGES, CUSTOMER_MERGES } from '../../../data/merging.ts';
import type { MergeList } from '../../../data/merging.ts';
import { accountCautions, customerCautions } from './cautions.ts';

/** What the screen needs to know of the records that it merges. */
export interface MergeKind<Row> extends MergeList<Row> {
  noun: string;
  fields: Field[];
  nameOf: (row: Row) => string;
  cautions: (one: Row, other: Row) => string[];
  page: (id: number) => string;
  mergePage: (keptId: number, goneId: number) => string;
}

export const CUSTOMER: MergeKind<Customer> = {
  ...CUSTOMER_MERGES,
  noun: 'Customer',
  fields: fieldsOf(customerFields),
  nameOf: fullName,
  cautions: customerCautions,
  page: screens.customer,
  mergePage: screens.mergeCustomer,
};

export const ACCOUNT: MergeKind<Account> = {
  ...ACCOUNT_MERGES,
  noun: 'Account',
  fields: fieldsOf(accountFields),
  nameOf: accountName,
  cautions: accountCautions,
  page: screens.account,
  mergePage: screens.mergeAccount,
};
