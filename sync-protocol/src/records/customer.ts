import { fix, isValid } from 'postcode';
import * as z from 'zod';
import { field } from './described.ts';
import type { Visible } from './described.ts';
import { choice, day, flag, identity, pence, requiredText, rowId, text, wholeNumber } from './fields.ts';

export const PAY_FREQUENCIES = ['', 'Weekly', 'Monthly', 'Quarterly', 'Yearly'] as const;

function tidyPostcode(typed: string): string {
  const fixed = fix(typed);
  return isValid(fixed) ? fixed : typed;
}

/** A customer is a property and its occupant. Lists and files have these in this order, so add at the end. */
export const customerFields = z.object({
  title: field(text, 'Title'),
  firstName: field(text, 'First Name'),
  lastName: field(requiredText, 'Last Name / Company Name'),
  email: field(text, 'Email', { kind: 'email' }),
  phone: field(text, 'Phone', { kind: 'phone', heading: 'Contact Number' }),
  address: field(text, 'Address'),
  postcode: field(text.overwrite(tidyPostcode), 'Postcode'),
  serialNumber: field(text, 'Boiler Serial Number', {
    kind: 'code',
    heading: 'Serial Number',
    officeOnly: true,
  }),
  serviceCareLevel: field(text, 'Service Care Level'),
  serviceCarePayFreq: field(choice(PAY_FREQUENCIES), 'Service Care Pay Freq', {
    heading: 'SC Payment Frequency',
    officeOnly: true,
  }),
  serviceCarePayDay: field(wholeNumber(1, 31).nullable(), 'Pay Day', {
    heading: 'SC Payment Day',
    officeOnly: true,
  }),
  serviceCarePaymentPence: field(pence, 'Payment', { heading: 'SC Payment Amount', officeOnly: true }),
  boilersForLife: field(flag, 'Boilers For Life'),
  goCardless: field(flag, 'GoCardless', { officeOnly: true }),
  lastService: field(day.nullable(), 'Last Boiler Service'),
  lastFireService: field(day.nullable(), 'Last Fire Service'),
  boilerInstallDate: field(day.nullable(), 'Boiler/Fire Install Date'),
  currentCustomer: field(flag, 'Current Customer', { blank: true }),
  landlordName: field(text, 'Landlord Name'),
  landlordAddress: field(text, 'Landlord Address'),
  serviceCareComments: field(text, 'Comments', { kind: 'prose' }),
  landlordPhone: field(text, 'Landlord Phone', { kind: 'phone' }),
  landlordEmail: field(text, 'Landlord Email', { kind: 'email' }),
  gasCheckDue: field(day.nullable(), 'Gas Check Due'),
  noReminders: field(flag, 'No Reminders', { officeOnly: true }),
});

/** The four landlord fields are read from this. */
const accountId = field(rowId.nullable(), 'Account');

/** What the office can set. Landlord fields choose an account or make one, unless `changeAccount` has them edit it. */
export const customerEdit = customerFields.extend({ accountId, changeAccount: flag });

export const customerSchema = customerFields.extend({
  accountId,
  ...identity,
  /** The day that the person was erased. The record stays, with no name, to hold their jobs. */
  forgottenOn: field(day.nullable(), 'Forgotten'),
});

export type CustomerFields = z.infer<typeof customerFields>;
export type CustomerEdit = z.infer<typeof customerEdit>;
export type Customer = z.infer<typeof customerSchema>;
export type VisibleCustomer = Visible<typeof customerSchema>;
