import { button } from '../support/dialogs.ts';
import { addComment, addPhotos, appIsStored, typeComment } from '../support/engineer.ts';
import { expect, regainSignal, test } from '../support/faults.ts';
import { photo } from '../support/files.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { signIn, syncStatus } from '../support/sign-in.ts';
import { readIndexedDb, searchStorage } from '../support/storage.ts';

const PERSON = {
  firstName: 'Zenobia',
  lastName: 'Quillfeather',
  address: '7 Xylem Row',
  phone: '07700 900461',
};
const WRITTEN = { sent: 'Wheelchair ramp', unsent: 'Hospital on Tuesday', draft: 'Daughter has the key' };
/** Every JPEG that a browser makes starts so. */
const TRACES = [...Object.values(PERSON), ...Object.values(WRITTEN), '\u0010JFIF'];

test('rules 22 and 23: after its next sync a phone holds nothing of a forgotten customer', async ({
  site,
  network,
  phone,
}) => {
  const customer = await site.addCustomer(PERSON);
  const job = await site.addJob({ customer_id: customer.id, appuser_id: site.ids.erin });
  const page = await phone.open(`/indivworkreports/${job.id}`);
  await signIn(page, PEOPLE.erin);
  await addComment(page, WRITTEN.sent);
  await addPhotos(page, [await photo(1)]);
  await expect(page.getByText('Sent', { exact: true })).toHaveCount(2);
  await appIsStored(page);

  network.goesDown();
  await addComment(page, WRITTEN.unsent);
  await typeComment(page, WRITTEN.draft);
  await expect.poll(() => searchStorage(page, TRACES)).toEqual(TRACES);
  const { id, operation } = (await readIndexedDb(page))['pilotlight-outbox operations']!.find(
    ({ state }) => state === 'waiting',
  );

  await site.admin.post(`/api/customer/${customer.id}/forget`);
  network.recovers();
  await regainSignal(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect.poll(() => searchStorage(page, TRACES)).toEqual([]);
  await expect(syncStatus(page)).toContainText('Up to date');
  const asked = { author: operation.author, forAnyone: true, ids: [id] };
  expect((await site.admin.post('/api/sync/receipts', asked)).missing).toEqual([]);

  await page.getByRole('link', { name: 'Home', exact: true }).click();
  const note = page.getByRole('alert').filter({ hasText: "erased a customer's details" });
  await expect(note).toContainText('1 draft');
  await expect(page.getByRole('main')).toContainText('The office has cancelled this visit');
  await inspect(page, 'forgotten-home');
  await button(note, 'Dismiss').click();
  await expect(note).toBeHidden();
});
