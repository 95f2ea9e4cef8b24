import { text } from '@pilotlight/sync-protocol/records/fields';
import { CUSTOMER_LIST_FIELDS } from '@pilotlight/sync-protocol/wire/columns';
import { readPayFrequency } from '../cells/choices.ts';
import { readId, readPayDay } from '../cells/numbers.ts';
import { readLastName } from '../cells/text.ts';
import { importFields } from './importer.ts';
import type { ImportField } from './importer.ts';

// A heading with a qualifier, such as "Home Phone" or "Landlord Street", is made from these: see headings/qualifiers.ts.

const lines = (...numbers: number[]): string =>
  numbers
    .flatMap((line) => ['address', 'address line', 'addr', 'add'].map((noun) => `${noun} ${line}`))
    .join(', ');

const ADDRESS: ImportField['pieces'] = [
  ['house', 'flat, flat no, house name, building, house'],
  ['house number', 'house no, house name/no, house no/name, street no, door no'],
  ['whole', 'address, full address, formatted, property, addr'],
  ['street', `street address, first line of address, ${lines(1)}, street 1`],
  ['line', lines(2, 3, 4, 5)],
  ['street', 'street, street name, road'],
  ['line', 'street 2, street 3, street 4, street 5, extended address'],
  [
    'town',
    'locality, suburb, area, village, district, town, post town, postal town, town/city, city/town, city, county',
  ],
  ['region', 'region, state, province, state/province, state/region'],
];

/** No customer has this field. It becomes their last name, or a line in their comments. */
const COMPANY: ImportField = {
  name: 'company',
  label: 'Company Name',
  headings: 'business, business name, organisation, organisation name, organization, organization name',
  read: readLastName,
  schema: text,
  qualifiers: 'whose',
  isNumbered: true,
};

export const CUSTOMER_ID_HEADINGS =
  'cusID, cust id, client id, customer no, cust no, client no, customer ref, account no';
export const SERIAL_HEADINGS = 'serial no, serial, boiler serial no, boiler serial, boiler sn, sn';
export const INSTALL_DATE_HEADINGS =
  'install date, installation date, installed, date installed, boiler installed';
export const COMMENT_HEADINGS =
  'comments, comment, notes, note, remarks, memo, additional information, other info';

const OWN_FIELDS = importFields(CUSTOMER_LIST_FIELDS, {
  id: { headings: `${CUSTOMER_ID_HEADINGS}, id, ref, reference`, read: readId },
  title: { headings: 'salutation, prefix, name prefix, mr/mrs, mr/ms', qualifiers: 'whose' },
  firstName: {
    headings: 'forename, forenames, first names, given name, christian name, first, fname, initials, initial',
    qualifiers: 'whose',
  },
  lastName: {
    pieces: [
      ['surname', 'last name/company name, last name, surname, family name, second name, last, lname'],
      ['surname', 'surname/company, surname/company name, last name/company'],
      [
        'full name',
        'full name, customer name, client name, name, display name, account name, customer, client, contact name',
      ],
    ],
    headings: 'tenant name, tenant, occupant',
    read: readLastName,
    qualifiers: 'whose',
    hasFallbacks: true,
  },
  email: { headings: 'email address, emails, mail', qualifiers: 'any', isNumbered: true },
  phone: {
    headings: 'phone no, phones, phone nos, telephone, telephone no, tel, tel no, home no, landline, work no',
    qualifiers: 'any',
    isNumbered: true,
  },
  address: { pieces: ADDRESS, joiner: '\n', qualifiers: 'any' },
  postcode: {
    headings: 'postal code, p/code, pc, zip, zip code, zip/postal code',
    qualifiers: 'any',
    hasFallbacks: true,
  },
  serialNumber: SERIAL_HEADINGS,
  serviceCareLevel: 'service care, care level, service plan, care plan, cover level, cover, plan, sc level',
  serviceCarePayFreq: {
    headings: 'service care payment frequency, payment frequency, pay frequency, pay freq, frequency, freq',
    read: readPayFrequency,
  },
  serviceCarePayDay: {
    headings: 'service care payment day, payment day, pay day, dd day, collection day, day of month',
    read: readPayDay,
  },
  serviceCarePaymentPence:
    'service care payment amount, sc payment, payment amount, payment, dd amount, monthly payment, amount',
  boilersForLife: 'boiler for life, boilers 4 life, bfl',
  goCardless: 'direct debit, on direct debit, pays by direct debit, dd',
  lastService:
    'last service date, last boiler service date, last serviced, date of last service, date last serviced, service date',
  lastFireService: 'last fire service date, fire service, fire service date, fire last serviced',
  boilerInstallDate: INSTALL_DATE_HEADINGS,
  gasCheckDue:
    'gas check due date, gas safety due, gas safety check due, next gas check, cp12 due, cp12 due date, cp12 expiry, lgsr due, gas cert due',
  currentCustomer: 'current, active, active customer, active status',
  // Never "Reminders" or "Marketing" alone, where Yes means the opposite.
  noReminders:
    'no reminder, do not remind, reminder opt out, reminders opt out, no marketing, marketing opt out, email opt out, opt out, opted out, unsubscribed, do not email, do not contact',
  landlordName: 'landlord, landlord/agent, letting agent, agent',
  landlordAddress: { joiner: '\n' },
  serviceCareComments: COMMENT_HEADINGS,
});

export const CUSTOMER_FIELDS = OWN_FIELDS.flatMap((field) =>
  field.name === 'lastName' ? [field, COMPANY] : field,
);
