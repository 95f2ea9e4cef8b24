import { expect, test } from 'vitest';
import { startFirm } from '../../../../test/firm.ts';
import { importInto, placesOf, storedRows } from '../../../../test/importing.ts';

const jobs = (...rows: string[]) =>
  ['Customer ID,Date,Type,Covers', ...rows.map((row, day) => `1,1${day}/06/2026,${row}`)].join('\n');

test("a job covers what its column says, or else its type's own words", async () => {
  const firm = await startFirm();
  await firm.addCustomer();
  const file = jobs(
    'Service,',
    'Fire service,',
    'CP12,',
    'Service,None',
    'Repair,gas safety check & Boiler service',
  );
  expect(await importInto(firm, 'jobs', file)).toMatchObject({ created: 5 });
  expect(storedRows(firm, 'work_reports').map(({ covers }) => JSON.parse(covers))).toEqual([
    ['boiler-service'],
    ['fire-service'],
    ['gas-safety'],
    [],
    ['boiler-service', 'gas-safety'],
  ]);
  expect(await importInto(firm, 'jobs', file)).toMatchObject({ unchanged: 5 });
  expect(placesOf(await importInto(firm, 'jobs', jobs('Service,Hob')))).toEqual(['2 Covers']);
});

test('a download keeps it, for another firm to import', async () => {
  const [firm, other] = [await startFirm(), await startFirm()];
  for (const covers of [[], ['fire-service', 'gas-safety']])
    await firm.addJob({ typeOfWork: 'Service', covers });
  await importInto(other, 'customers', (await firm.admin.get('/api/customerCSV')).bytes);
  await importInto(other, 'jobs', (await firm.admin.get('/api/itemCSV')).bytes);
  expect(storedRows(other, 'work_reports').map(({ covers }) => covers)).toEqual([
    '[]',
    '["fire-service","gas-safety"]',
  ]);
});
