import { expect, test } from 'vitest';
import { startFirm } from '../../../../test/firm.ts';
import { importInto, storedRows } from '../../../../test/importing.ts';

/** Imports one row, given as each heading with its cell, and checks that a second import changes nothing. */
async function imported(cells: Record<string, string>) {
  const firm = await startFirm();
  const file = [Object.keys(cells), Object.values(cells)].map((row) => `"${row.join('","')}"`).join('\n');
  const reply = await importInto(firm, 'customers', file);
  expect(await importInto(firm, 'customers', file)).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
  return { reply, customer: storedRows(firm, 'customers')[0] };
}

const [MOBILE, LANDLINE, EMAIL] = ['07700 900301', '01632 960111', 'una@example.com'];
const [STREET, TOWN, POSTCODE] = ['8 Kiln Row', 'Skipton', 'BD23 1ZZ'];

/** Each program's headings, and the cells under them. */
const PROGRAMS: Record<string, [headings: string, cells: string[]]> = {
  Google: [
    'Name|Given Name|Family Name|E-mail 1 - Type|E-mail 1 - Value|Phone 1 - Type|Phone 1 - Value|' +
      'Address 1 - Type|Address 1 - Formatted|Address 1 - Street|Address 1 - City|Address 1 - Postal Code|' +
      'Address 2 - Street|Address 2 - Postal Code',
    ['Una M Garth', 'Una', 'Garth', '* Home', EMAIL, 'Home', `${LANDLINE} ::: ${MOBILE}`, 'Home'].concat(
      `${STREET}\n${TOWN} ${POSTCODE}\nGB`,
      STREET,
      TOWN,
      POSTCODE,
      '1 Far Road',
      'YO1 7ZZ',
    ),
  ],
  Outlook: [
    'First Name|Last Name|Job Title|Business Street|Business City|Business Postal Code|Home Address|Home Street|' +
      "Home City|Home Postal Code|Assistant's Phone|Home Fax|Mobile Phone|Home Phone|E-mail Address|E-mail Type",
    [
      'Una',
      'Garth',
      'Nurse',
      '1 Far Road',
      'York',
      'YO1 7ZZ',
      `${STREET}\n${TOWN}`,
      STREET,
      TOWN,
      POSTCODE,
    ].concat('01632 960999', '01632 960998', MOBILE, LANDLINE, EMAIL, 'SMTP'),
  ],
  Apple: [
    'First name|Last name|Phone : mobile|Phone (home)|Email : home|Address (work)|Address : home : Street|' +
      'Address : home : City|Address : home : ZIP',
    ['Una', 'Garth', MOBILE, LANDLINE, EMAIL, '1 Far Road', STREET, TOWN, POSTCODE],
  ],
  Xero: [
    '*ContactName|EmailAddress|FirstName|LastName|POAddressLine1|POCity|POPostalCode|SAAddressLine1|SACity|' +
      'SAPostalCode|PhoneNumber|FaxNumber|MobileNumber',
    [
      'Una Garth',
      EMAIL,
      'Una',
      'Garth',
      STREET,
      TOWN,
      POSTCODE,
      '',
      '',
      '',
      LANDLINE,
      '01632 960999',
      MOBILE,
    ],
  ],
  QuickBooks: [
    'Active Status|Customer|First Name|Last Name|Alt. Phone|Main Phone|Main Email|Bill to 1|Bill to 2|Bill to 3|' +
      'Job Type|Job Description|Start Date|End Date',
    ['Active', 'Garth, Una', 'Una', 'Garth', MOBILE, LANDLINE, EMAIL, 'Ms Una Garth', STREET].concat(
      `${TOWN} ${POSTCODE}`,
      '',
      '',
      '',
      '',
    ),
  ],
  Jobber: [
    'Display Name|First Name|Last Name|Main Phone #s|Mobile Phone #s|E-mails|Billing Street 1|Billing Street 2|' +
      'Billing Zip code|Service Street 1|Service Street 2|Service City|Service Zip code',
    [
      'Una Garth',
      'Una',
      'Garth',
      LANDLINE,
      MOBILE,
      EMAIL,
      'Unit 2',
      'Far Road',
      'YO1 7ZZ',
      STREET,
      '',
      TOWN,
      POSTCODE,
    ],
  ],
  Sage: [
    'Main Contact First Name|Main Contact Last Name|Main Address Type|Main Address Line 1|Main Address Town|' +
      'Main Address Post Code|Main Contact Telephone|Telephone 2|Main Contact Email',
    ['Una', 'Garth', 'Accounts', STREET, TOWN, POSTCODE, LANDLINE, MOBILE, EMAIL],
  ],
  FreeAgent: [
    'organisation_name|first_name|last_name|email|billing_email|phone_number|mobile|address1|town|postcode',
    ['', 'Una', 'Garth', EMAIL, EMAIL, LANDLINE, MOBILE, STREET, TOWN, POSTCODE],
  ],
  ServiceM8: [
    'Name|Contact First|Contact Last|Contact Phone|Contact Mobile|Contact Email|Billing Address|Job Address',
    ['Garth, Una', 'Una', 'Garth', LANDLINE, MOBILE, EMAIL, '1 Far Road', `${STREET}\n${TOWN}\n${POSTCODE}`],
  ],
  Commusoft: [
    'Type|Name|Surname|Company name|Contact first name|Landline|Mobile|Email|Address line 1|Town|Postcode',
    ['Private customer', 'Una', 'Garth', '', '', LANDLINE, MOBILE, EMAIL, STREET, TOWN, POSTCODE],
  ],
  Tradify: [
    'First Name|Last Name|Phone Number|Mobile Number|Email Address|Postal Address Street|Postal Address City|' +
      'Physical Address Street|Physical Address City|Physical Address Postal Code',
    ['Una', 'Garth', LANDLINE, MOBILE, EMAIL, 'PO Box 9', 'York', STREET, TOWN, POSTCODE],
  ],
};

const rowOf = (headings: string, cells: string[]) =>
  Object.fromEntries(headings.split('|').map((heading, index) => [heading, cells[index]!]));

test.each(Object.keys(PROGRAMS))('headings like those of %s give the whole customer', async (program) => {
  const { customer } = await imported(rowOf(...PROGRAMS[program]!));
  expect(customer).toMatchObject({
    title: '',
    first_name: 'Una',
    last_name: 'Garth',
    phone: `${LANDLINE} / ${MOBILE}`,
    email: EMAIL,
    address: `${STREET}\n${TOWN}`,
    postcode: POSTCODE,
    service_care_comments: '',
  });
});

test('each row takes one whole address: where the work is, or else where the bill goes', async () => {
  const firm = await startFirm();
  const reply = await importInto(
    firm,
    'customers',
    `Name,Billing Street,Billing Town,Billing Postcode,Site Street,Site Town,Site Postcode
Both,1 Bill Row,York,YO1 7ZZ,2 Site Row,,
Billed,3 Bill Row,York,YO1 7ZZ,N/A,,
Vague,4 Bill Row,York,,,Otley,LS21 1ZZ
Town,,,,,Otley,`,
  );
  expect(storedRows(firm, 'customers').map((row) => [row.address, row.postcode])).toEqual([
    ['2 Site Row', ''],
    ['3 Bill Row\nYork', 'YO1 7ZZ'],
    ['4 Bill Row\nYork', ''],
    ['Otley', ''],
  ]);
  expect(reply.ignoredColumns).toContain('Billing Street');
});

test.each([
  ['Property Address|Town|Postcode', [STREET, TOWN, POSTCODE]],
  ['Address|Town|Home Postcode|Service Area|Region', [STREET, TOWN, POSTCODE, 'North', 'Sales 2']],
  [
    'Invoice Address|Town|Postcode |Site Address|Town |Postcode',
    ['1 Far Road', 'York', 'YO1 7ZZ', STREET, TOWN, POSTCODE],
  ],
  ['Address|Billing Address|Town|Postcode', [STREET, '1 Far Road', TOWN, POSTCODE]],
  ['HOMESTREET2|HOMESTREET|homepostcode', [TOWN, STREET, POSTCODE]],
])('the lines of an address are found among %s', async (headings, cells) => {
  const { customer } = await imported({ Name: 'Garth', ...rowOf(headings, cells) });
  expect(customer).toMatchObject({ address: `${STREET}\n${TOWN}`, postcode: POSTCODE });
});

test('a row of groups above the headings says which address is which', async () => {
  const firm = await startFirm();
  const file =
    ',Billing,,Site,\nName,Address,Postcode,Address,Postcode\nGarth,1 Far Road,YO1 7ZZ,8 Kiln Row,';
  await importInto(firm, 'customers', file);
  expect(storedRows(firm, 'customers')).toMatchObject([{ address: STREET, postcode: '' }]);
});

test("a landlord's headings take the same qualifiers", async () => {
  const headings =
    'Landlord Post Code|Landlord Street 1|Landlord Billing Address|Landlord Work Phone|Landlord Email 2';
  const cells = [POSTCODE, STREET, '1 Far Road', LANDLINE, EMAIL];
  const { customer } = await imported({ Name: 'Garth', ...rowOf(headings, cells) });
  expect(customer).toMatchObject({
    address: '',
    landlord_address: `${STREET}\n${POSTCODE}`,
    landlord_phone: LANDLINE,
    landlord_email: EMAIL,
  });
});

test('a whole name that only repeats the person is not called ignored', async () => {
  const { reply } = await imported({ 'Display Name': 'Garth, Una', 'First Name': 'Una', Surname: 'Garth' });
  expect(reply.ignoredColumns).toEqual([]);
});

test('a second email is kept after the first', async () => {
  const { customer } = await imported({ Name: 'Garth', 'E-mail 2 Address': 'b@example.com', Email: EMAIL });
  expect(customer.email).toBe(`${EMAIL}, b@example.com`);
});

test.each(['Company', 'Organization 1 - Name', '*ContactName'])(
  'a company under "%s" keeps its name, and its contact goes in the comments',
  async (heading) => {
    const person = { Title: 'Ms', 'First Name': 'Una', Surname: 'Garth', Notes: 'Side door' };
    const { customer } = await imported({ ...person, [heading]: 'Garth Lettings Ltd' });
    expect(customer).toMatchObject({
      title: '',
      first_name: '',
      last_name: 'Garth Lettings Ltd',
      service_care_comments: 'Side door\nContact: Ms Una Garth',
    });
  },
);

test('at their home address a person is the customer, and their company goes in the comments', async () => {
  const { customer } = await imported({ Surname: 'Garth', Company: 'Wharfe Mills', 'Home Street': STREET });
  expect(customer).toMatchObject({ last_name: 'Garth', service_care_comments: 'Company: Wharfe Mills' });
});

test.each([
  [{ Name: 'Mr P Garth', 'First Name': '', Surname: '' }, 'Mr P Garth'],
  [{ Name: 'Una', 'Given Name': 'Una', 'Family Name': '' }, 'Una'],
  [{ Customer: 'GART01', Company: 'No', Tenant: 'Pike', Surname: 'Garth' }, 'Garth'],
  [{ Surname: 'Garth', 'Contact Name': 'Al Pike', 'Tenant Name': 'Bo Roe' }, 'Garth'],
  [{ Company: 'None', Surname: 'Garth' }, 'Garth'],
])(
  'a whole name stands in for a blank surname, and a code or an answer is no name (%#)',
  async (cells, name) => {
    const { customer } = await imported(cells);
    expect(customer).toMatchObject({ first_name: '', last_name: name, service_care_comments: '' });
  },
);
