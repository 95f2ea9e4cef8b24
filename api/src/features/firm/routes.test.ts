import { billingFields } from '@pilotlight/sync-protocol/records/billing';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { formOf } from '../../../test/caller.ts';
import { startFirm } from '../../../test/firm.ts';
import { filesOnDisk } from '../../../test/on-disk.ts';
import { pullerFor } from '../../../test/operations.ts';
import { picture, sidewaysPicture } from '../../../test/pictures.ts';

test('a new firm keeps the calendar year in England and Wales, until the office changes its settings', async () => {
  const { admin } = await startFirm();
  const { body: first } = await admin.get('/api/settings');
  expect(first).toMatchObject({
    holidayRegion: 'england-and-wales',
    holidayYearStartMonth: 1,
    logoPath: null,
  });
  await admin.put('/api/settings', { ...first, name: 'Aire Heating', logoPath: 'read-only' });
  expect((await admin.get('/api/settings')).body).toEqual({ ...first, name: 'Aire Heating', version: 2 });
  const { body } = await admin.put('/api/settings', { holidayRegion: 'france', holidayYearStartMonth: 13 });
  expect(Object.keys(body.errors).toSorted()).toEqual(['holidayRegion', 'holidayYearStartMonth']);
});

test('the logo is stored upright and shrunk, and only the latest is on disk', async () => {
  const { admin, erin, stranger, dataDir } = await startFirm();
  const setLogo = (image: File) => admin.post('/api/settings/logo', formOf({ image }));
  const stored = async () =>
    sharp((await stranger.get((await admin.get('/api/settings/logo')).body)).bytes).metadata();

  await setLogo(await sidewaysPicture());
  expect(await stored()).toMatchObject({ format: 'jpeg', width: 300, height: 600 });
  const { logoPath } = (await setLogo(await picture({ name: 'logo.png' }))).body;
  expect(await stored()).toMatchObject({ format: 'png', width: 64, height: 48 });
  expect((await erin.get(`/api/sync/bytes/${logoPath}`)).status).toBe(200);
  expect((await setLogo(new File(['<svg/>'], 'logo.png'))).status).toBe(415);
  expect(filesOnDisk(dataDir)).toEqual([logoPath]);

  expect((await admin.delete('/api/settings/logo')).status).toBe(204);
  expect((await admin.get('/api/settings/logo')).status).toBe(404);
  expect(filesOnDisk(dataDir)).toEqual([]);
});

test('money details are kept as typed, but a word in place of a VAT number registers nobody', async () => {
  const { admin } = await startFirm();
  const typed = { vatNumber: 'gb999.9999.73', bankSortCode: '00 00 00', bankAccountNumber: '0000 0000' };
  for (const vatNumber of ['none', 'N/A', 'Not registered', '-', '0']) {
    expect((await admin.put('/api/settings', typed)).body).toMatchObject(typed);
    expect((await admin.put('/api/settings', { vatNumber })).body.vatNumber, `for ${vatNumber}`).toBe('');
  }
});

test("no money setting reaches an engineer's phone", async () => {
  const { admin, erin } = await startFirm();
  const texts = [
    'vatNumber',
    'companyNumber',
    'registeredOffice',
    'bankAccountName',
    'bankSortCode',
    'bankAccountNumber',
  ];
  const priceList = [{ description: 'Private 1', unitPrice: 85 }];
  const settings = {
    ...Object.fromEntries(texts.map((name) => [name, 'Private 1'])),
    priceList,
    name: 'Aire Heating',
  };
  expect((await admin.put('/api/settings', settings)).body).toMatchObject(settings);
  expect((await admin.put('/api/settings/numbers', { invoice: 'Private1' })).status).toBe(200);

  const sent = JSON.stringify([(await pullerFor(erin).pull()).body, (await erin.get('/api/me')).body]);
  expect(sent).toContain('Aire Heating');
  expect(sent).not.toContain('Private');
  expect(Object.keys(billingFields.shape).filter((name) => sent.includes(name))).toEqual([]);
});
