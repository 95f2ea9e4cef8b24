import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { importForm, importInto, storedRows } from '../../../test/importing.ts';

const CUSTOMERS = 'ID,Surname,Last service\n1,Pike,01/05/2024\n2,Roe,01/05/2024\n3,Quill,20/06/2026';
const JOBS = 'Customer ID,Date,Type\n1,01/06/2026,Service\n2,01/06/2026,Repair\n3,01/06/2026,Service';

test('after finished services are imported, the reply counts the customers whose dates are behind', async () => {
  const firm = await startFirm();
  await importInto(firm, 'customers', CUSTOMERS);
  const dates = () => storedRows(firm, 'customers').map((row) => row.last_service);
  const before = dates();
  expect((await firm.admin.post('/api/import/jobs', importForm(JOBS))).body).toMatchObject({
    created: 3,
    datesBehind: 1,
  });
  expect(await importInto(firm, 'jobs', JOBS, { updateDates: true, dryRun: true })).not.toHaveProperty(
    'datesUpdated',
  );
  expect(dates()).toEqual(before);

  expect(await importInto(firm, 'jobs', JOBS, { updateDates: true })).toMatchObject({
    unchanged: 3,
    datesUpdated: 1,
  });
  expect(dates()).toEqual(['2026-06-01', '2024-05-01', '2026-06-20']);
  expect(await importInto(firm, 'jobs', JOBS)).not.toHaveProperty('datesBehind');
});
