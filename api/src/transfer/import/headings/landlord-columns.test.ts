import { expect, test } from 'vitest';
import { startFirm } from '../../../../test/firm.ts';
import { importInto, storedRows } from '../../../../test/importing.ts';

async function imported(file: string) {
  const firm = await startFirm();
  const reply = await importInto(firm, 'customers', file);
  return { reply, customer: storedRows(firm, 'customers')[0] };
}

test("a second address after a landlord is the landlord's, and a phone that could be either's is left out", async () => {
  const { reply, customer } = await imported(
    'Name,Address 1,Address 2,Town,County,Postcode,Landlord,Address,Postcode,Phone\n' +
      'Smith,1 High St,,Leeds,,LS1 1AA,Acme Lets,9 Agent Rd,YO1 7HH,07700 900999',
  );
  expect(customer).toMatchObject({
    address: '1 High St\nLeeds',
    postcode: 'LS1 1AA',
    phone: '',
    landlord_address: '9 Agent Rd\nYO1 7HH',
    landlord_phone: '',
  });
  expect(reply).toMatchObject({
    ignoredColumns: ['Phone'],
    notes: [expect.stringContaining('"Phone" could')],
  });
});

test.each([
  'Name,Address,Tel,Agent,Address 1,Mobile\nSmith,1 High St,111,Acme,9 Agent Rd,999',
  'Landlord,Address,Tel,Tenant,Address,Tel\nAcme,9 Agent Rd,999,Smith,1 High St,111',
  'Name,Landlord Address,Landlord Tel,Address,Tel\nSmith,9 Agent Rd,999,1 High St,111',
  'Name,Landlord,Address,Tel,Property Address,Tenant Tel\nSmith,Acme,9 Agent Rd,999,1 High St,111',
  'Customer,,Landlord,,Contact\nName,Address,Address,Tel,Tel\nSmith,1 High St,9 Agent Rd,999,111',
])("the landlord's details and the customer's are told apart (%#)", async (file) => {
  const { reply, customer } = await imported(file);
  expect(reply).toEqual({ created: 1, updated: 0, unchanged: 0, ignoredColumns: [] });
  expect(customer).toMatchObject({
    address: '1 High St',
    phone: '111',
    landlord_address: '9 Agent Rd',
    landlord_phone: '999',
  });
});

test("a file whose only address could be the landlord's is asked about", async () => {
  const { reply } = await imported('Name,Landlord,Address\nSmith,Acme,9 Agent Rd');
  expect(reply.problems).toMatchObject([{ row: 1, message: expect.stringContaining('"Address" could') }]);
});
