import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { forget } from '../../../test/forgetting.ts';
import { jobOnSite } from '../../../test/on-site.ts';
import { TODAY } from '../../../test/open-firm.ts';
import { tapAs } from '../../../test/taps.ts';
import { jobTimeOnSite, timedVisits } from './time-on-site.ts';

/** Every tap arrives late, since it is evening. */
async function evening() {
  const firm = await startFirm({ now: `${TODAY}T19:00:00Z` });
  const site = await jobOnSite(firm);
  const setByOffice = (edit: object) => firm.admin.put(`/api/appUsers/${site.visit.id}`, edit);
  return { firm, site, setByOffice, time: () => jobTimeOnSite(firm.store.db, site.job.id) };
}

test("a job's time is its engineers', by when they tapped, and outlasts the customer's name", async () => {
  const { firm, site, time } = await evening();
  await firm.admin.create('/api/appUsers', { item_id: site.job.id, appuser_id: firm.femi.id });
  const [, mate] = await site.visits();
  await tapAs(firm.erin, site, { '09:00': 'on-site', '10:30': 'done' });
  await tapAs(firm.femi, { ...site, visit: mate }, { '09:45': 'on-site' });
  expect(time()).toEqual({ minutes: 90, untimedVisits: 1 });
  await tapAs(firm.femi, { ...site, visit: mate }, { '10:15': 'done' });
  expect(time()).toEqual({ minutes: 120, untimedVisits: 0 });
  await forget(firm, site.customer);
  expect(time()).toEqual({ minutes: 120, untimedVisits: 0 });
});

test('a visit that the office ended has no known time', async () => {
  const { firm, site, setByOffice, time } = await evening();
  await tapAs(firm.erin, site, { '14:00': 'on-site' });
  await setByOffice({ status: 'done' });
  expect(time()).toEqual({ minutes: null, untimedVisits: 1 });
});

test('the time stays with the engineer who spent it when the visit is handed over', async () => {
  const { firm, site, setByOffice } = await evening();
  await tapAs(firm.erin, site, { '09:00': 'on-site' });
  await setByOffice({ appuser_id: firm.femi.id });
  await tapAs(firm.erin, site, { '09:40': 'done' });
  const times = timedVisits(firm.store.db, [site.job.id]).map(({ userId, minutes }) => [userId, minutes]);
  expect(Object.fromEntries(times)).toEqual({ [firm.erin.id]: 40, [firm.femi.id]: null });
});
