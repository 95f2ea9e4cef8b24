import { CUSTOMER_LIST_FIELDS } from '@pilotlight/sync-protocol/wire/columns';
import { readPayFrequency } from '../cells/choices.ts';
import { readId, readPayDay } from '../cells/numbers.ts';
import { readLastName } from '../cells/text.ts';
import { importFields } from './importer.ts';

const ADDRESS_LINES = [
  'flat, flat no, house name, building, house, house no, house name/no, house no/name, street no, door no',
  'address, full address, street address, property, property address, site address, home address, postal address',
  'job address, addr, first line of address',
  ...[1, 2, 3, 4, 5].map(
    (line) => `address ${line}, address line ${line}, addr ${line}, add ${line}, street ${line}`,
  ),
  'street, street name, road, locality, area, village, district, town, post town, town/city, city/town, city, county',
].join(', ');

/** The headings of a house's number, which shares a line with what follows it. */
export const HOUSE_NUMBER = /^(?:house|street|door)(?:name)?no/;

export const CUSTOMER_ID_HEADINGS =
  'cusID, cust id, client id, customer no, cust no, client no, customer ref, account no';
export const SERIAL_HEADINGS = 'serial no, serial, boiler serial no, boiler serial, boiler sn, sn';
export const INSTALL_DATE_HEADINGS =
  'install date, installation date, installed, date installed, boiler installed';
export const COMMENT_HEADINGS =
  'comments, comment, notes, note, remarks, memo, additional information, other info';

export const CUSTOMER_FIELDS = importFields(CUSTOMER_LIST_FIELDS, {
  id: { headings: `${CUSTOMER_ID_HEADINGS}, id, ref, reference`, read: readId },
  title: 'salutation, prefix, mr/mrs',
  firstName: 'forename, forenames, first names, given name, christian name, first, fname, initials, initial',
  lastName: {
    headings:
      'last name, surname, family name, second name, last, lname, surname/company, surname/company name, ' +
      'last name/company, full name, customer name, client name, name, customer, client, contact name, tenant, occupant',
    read: readLastName,
    fallbacks: 'company, company name, business, business name, organisation',
  },
  email: 'email address, mail, email 1, contact email',
  phone:
    'phone, phone no, telephone, telephone no, tel, tel no, contact phone, contact tel, phone 1, tel 1, ' +
    'telephone 1, home phone, home tel, home no, landline, mobile, mobile no, mobile phone, mob, mob no, ' +
    'phone 2, tel 2, telephone 2, work phone, work tel, other phone',
  address: { headings: ADDRESS_LINES, joiner: '\n' },
  postcode: 'postal code, p/code, pc, zip, zip code, zip/postal code',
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
  currentCustomer: 'current, active, active customer',
  landlordName: 'landlord, landlord/agent, letting agent, agent',
  landlordAddress: {
    headings:
      'landlord address 1, landlord address line 1, landlord address 2, landlord address line 2, landlord address 3, ' +
      'landlord street, landlord town, landlord city, landlord county, landlord postcode',
    joiner: '\n',
  },
  landlordPhone: 'landlord phone no, landlord tel, landlord telephone, landlord contact no, landlord mobile',
  landlordEmail: 'landlord email address',
  serviceCareComments: COMMENT_HEADINGS,
});
