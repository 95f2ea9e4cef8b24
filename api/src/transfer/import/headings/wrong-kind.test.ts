import { expect, test } from 'vitest';
import { startFirm } from '../../../../test/firm.ts';
import { importInto } from '../../../../test/importing.ts';

test.each([
  'Customer,Address,Postcode,Phone,Date,Work done\nPike,1 Row,LS1 1AA,111,01/02/2020,Leak',
  'Job No,First name,Surname,Address\n7,Al,Pike,1 Row',
  'Name,Date,Type\nPike,01/02/2020,Repair',
  'Name,Address,Service Date,Engineer,Cost\nPike,1 Row,01/02/2020,Tom,80',
  'Name,Address,Description,Engineer,Invoice\nPike,1 Row,Leak,Tom,INV1',
])('a file of jobs is refused as customers (%#)', async (file) => {
  expect((await importInto(await startFirm(), 'customers', file)).problems).toMatchObject([
    { row: 1, message: expect.stringContaining('look like jobs') },
  ]);
});

test.each([
  'Name,Date,Type\nPike,01/02/2020,Domestic',
  'Name,Address,Service Date,Engineer\nPike,1 Row,01/02/2020,Tom',
  'Name,Start Date,End Date\nPike,01/02/2020,01/02/2021',
  'Name,Plan,Pay day,Start Date,Engineer\nPike,Gold,1,01/02/2020,Tom',
])('a file of customers may have a column or two that jobs have (%#)', async (file) => {
  expect(await importInto(await startFirm(), 'customers', file)).toMatchObject({ created: 1 });
});

test("a person's own mapping goes through, and its result still has the warning", async () => {
  const file = 'Customer,Date,Work done\nPike,01/02/2020,Leak';
  const how = { mapping: ['lastName', null, null], dryRun: true };
  expect(await importInto(await startFirm(), 'customers', file, how)).toMatchObject({
    created: 1,
    doubt: expect.stringContaining('look like jobs'),
  });
});
