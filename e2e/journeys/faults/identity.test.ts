import { PHONE } from '../../support/browser.ts';
import {
  addComment,
  addPhotos,
  appIsStored,
  region,
  saveSheet,
  todaysJobs,
  typeComment,
} from '../../support/engineer.ts';
import { commentSaying, expect, regainSignal, test, threadOf } from '../../support/faults.ts';
import { photo } from '../../support/files.ts';
import { PEOPLE } from '../../support/people.ts';
import { signIn, syncStatus } from '../../support/sign-in.ts';
import { readIndexedDb } from '../../support/storage.ts';

test.use({ signsInAfresh: true });

const HOURS = 60 * 60 * 1000;

test('rule 7: an expired token with no signal redirects nowhere, and a draft outlives a reload', async ({
  site,
  network,
  provider,
  phone,
}) => {
  const job = await site.addJob({ appuser_id: site.ids.erin });
  const page = await phone.open(`/indivworkreports/${job.id}`);
  await signIn(page, PEOPLE.erin);
  await expect(syncStatus(page)).toContainText('Up to date');
  await appIsStored(page);
  const visited = new Set<string>();
  page.on(
    'framenavigated',
    (frame) => frame === page.mainFrame() && visited.add(new URL(frame.url()).origin),
  );

  network.goesDown();
  await provider.stop();
  await page.clock.setSystemTime(Date.now() + 20 * HOURS);
  await typeComment(page, 'The flue is');
  await expect
    .poll(async () => (await readIndexedDb(page))['pilotlight-outbox drafts'])
    .toMatchObject([{ text: 'The flue is' }]);
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveValue('The flue is');
  await page.getByRole('textbox').pressSequentially(' sound.');
  await saveSheet(page);
  await expect(syncStatus(page)).toContainText('Offline');

  await provider.restart();
  network.recovers();
  await regainSignal(page);
  await expect(syncStatus(page)).toContainText('Sign in to sync');
  expect([...visited]).toEqual([site.origin]);
  await signIn(page, PEOPLE.erin);
  await expect(commentSaying(page, 'The flue is sound.')).toHaveText(/Sent/);
});

test('with "stay signed in", a closed browser, a provider that is down and a new signing key sign nobody out', async ({
  site,
  provider,
  phone,
}) => {
  await provider.restart({ keepSignedIn: true });
  const job = await site.addJob({ appuser_id: site.ids.erin });
  await signIn(await phone.open(), PEOPLE.erin);

  await provider.stop();
  const page = await phone.open(`/indivworkreports/${job.id}`);
  await addComment(page, 'The provider is down');
  await expect(commentSaying(page, 'The provider is down')).toHaveText(/Sent/);

  await provider.rollKey();
  await site.admin.put(`/api/items/${job.id}`, { comments: 'Signed with the new key' });
  await expect(region(page, 'The job')).toContainText('Signed with the new key');
  await expect(syncStatus(page)).toContainText('Up to date');
});

test('rule 19: unsent work outlives a logout, hidden from the next user, and goes when its owner returns', async ({
  site,
  network,
  onJob: { page, job },
}) => {
  await site.admin.post('/api/appUsers', { item_id: job.id, appuser_id: site.ids.femi });
  network.spoils('/api/sync/push', 'no-signal');
  await addComment(page, "Erin's note");
  const otherTab = await page.context().newPage();
  await otherTab.goto('/');
  await expect(region(otherTab, 'Today')).toContainText('Ashworth');

  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await page.getByRole('button', { name: 'Logout' }).click();
  await page
    .getByRole('dialog', { name: 'You have unsent work' })
    .getByRole('button', { name: 'Log out anyway' })
    .click();
  for (const tab of [page, otherTab])
    await expect(tab.getByRole('button', { name: 'Sign in', exact: true })).toBeVisible();
  await otherTab.close();
  await expect.poll(async () => (await readIndexedDb(page))['pilotlight-replica packs'] ?? []).toEqual([]);
  network.recovers();

  await signIn(page, PEOPLE.femi);
  await todaysJobs(page).click();
  await expect(region(page, 'Nothing recorded yet')).toContainText('engineer comments');
  await syncStatus(page).getByRole('link', { name: 'Up to date' }).click();
  await expect(region(page, 'Waiting to send')).toContainText('Nothing is waiting');
  expect(await threadOf(site, job)).toBe('');

  await page.getByRole('button', { name: 'Logout' }).click();
  await signIn(page, PEOPLE.erin);
  await expect.poll(() => threadOf(site, job)).toBe("Erin's note");
});

test('rule 20: a leaver with no token hands in their work, and the phone clears', async ({
  site,
  network,
  phone,
}) => {
  const job = await site.addJob({ appuser_id: site.ids.erin });
  let page = await phone.open(`/indivworkreports/${job.id}`);
  await signIn(page, PEOPLE.erin);
  await expect(syncStatus(page)).toContainText('Up to date');
  await appIsStored(page);
  network.goesDown();
  await addComment(page, 'My last job');
  await addPhotos(page, [await photo(1)]);
  await phone.close();

  await site.admin.put(`/api/users/${site.ids.erin}`, { active: 0 });
  const asked: string[] = [];
  network.does(({ path }) => void asked.push(path));
  page = await phone.open();
  await expect(page.getByRole('alert')).toContainText('The office has signed this device out');
  expect(asked).not.toContain('/api/sync/pull');
  const [parked] = await site.admin.get('/api/parked');
  expect(parked.map((work: any) => work.text)).toEqual(['photo-1.jpg', 'My last job']);
  expect(JSON.stringify(await readIndexedDb(page))).not.toMatch(/Ashworth|My last job|sha256/);
});

test('rule 20: a revoked phone that is open clears at once', async ({ site, onJob: { page } }) => {
  const [device] = await site.admin.get('/api/devices');
  await site.admin.post(`/api/devices/${device.id}/revoke`);
  await expect(page.getByRole('alert')).toContainText('The office has signed this device out');
  expect(JSON.stringify(await readIndexedDb(page))).not.toContain('Ashworth');
});

test('rule 2: when an admin becomes an engineer, the payment fields leave the device', async ({
  site,
  provider,
  visit,
}) => {
  const customer = await site.addCustomer({ serviceCarePayment: 987.65 });
  await site.addJob({ customer_id: customer.id, appuser_id: site.ids.owner });
  await site.addJob({ customer_id: (await site.addCustomer({ lastName: 'Not-theirs' })).id });
  const page = await visit(PEOPLE.owner, site.origin, PHONE);
  await expect(syncStatus(page)).toContainText('Up to date');
  const held = async () => JSON.stringify(await readIndexedDb(page));
  expect(await held()).toMatch(/"serviceCarePaymentPence":98765/);
  expect(await held()).toMatch(/Not-theirs/);

  await provider.restart({ people: [{ ...PEOPLE.owner, roles: ['engineer'] }] });
  await page.clock.setSystemTime(Date.now() + 20 * HOURS);
  await regainSignal(page);
  await signIn(page, PEOPLE.owner);
  await expect(page.getByRole('link', { name: 'Home' })).toBeVisible();
  await expect.poll(held).not.toMatch(/serviceCarePay|goCardless|Not-theirs/);
  expect(await held()).toMatch(/Ashworth/);
});
