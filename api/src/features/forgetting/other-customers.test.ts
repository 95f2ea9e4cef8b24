import { BLANK_APPLIANCE } from '@pilotlight/sync-protocol/records/appliance';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { forget } from '../../../test/forgetting.ts';
import { mergeCustomer } from '../../../test/merging.ts';
import { jobOnSite } from '../../../test/on-site.ts';
import { operationBy, pushAs } from '../../../test/operations.ts';

/** Erin has two jobs at one home. The first has been moved to someone who is to be forgotten, and her phone has not heard. */
async function movedJob() {
  const firm = await startFirm();
  const home = await jobOnSite(firm, {}, { serialNumber: 'AC30' });
  const second = await firm.addJob({ customer_id: home.customer.id, appuser_id: firm.erin.id });
  const leaver = await firm.addCustomer({ lastName: 'Bhatt' });
  await firm.admin.put(`/api/items/${home.job.id}`, { customer_id: leaver.id });
  const [{ uid }] = await home.appliances();
  async function correctBoiler(job: { uid: string }, location: string) {
    const args = {
      uid,
      customerUid: home.customer.uid,
      workReportUid: job.uid,
      from: BLANK_APPLIANCE,
      to: { location },
    };
    return (await pushAs(firm.erin, operationBy(firm.erin, 'edit-appliance', args)))[0];
  }
  return { firm, home, second, leaver, correctBoiler };
}

test.each(['parked', 'late'])(
  "%s work on a forgotten customer's job takes no other customer with it",
  async (when) => {
    const { firm, home, second, leaver, correctBoiler } = await movedJob();
    const survivor = await firm.addCustomer();
    await mergeCustomer(firm, home.customer, survivor);
    if (when === 'parked') await correctBoiler(home.job, 'Loft');
    await forget(firm, leaver);
    if (when === 'late') await correctBoiler(home.job, 'Loft');

    await correctBoiler(second, 'Kitchen');
    expect((await firm.admin.get(`/api/appliances?customer_id=${survivor.id}`)).body).toMatchObject([
      { location: 'Kitchen' },
    ]);
  },
);

test("a job that was moved from one forgotten customer to another is the second's", async () => {
  const { firm, home, leaver } = await movedJob();
  await forget(firm, home.customer);
  await forget(firm, leaver);
  expect(await home.send('add-comment', { text: 'Key safe' })).toMatchObject({ outcome: 'applied' });
  expect((await firm.admin.get('/api/parked')).body[0]).toEqual([]);
});

test.each(['before', 'after'])(
  "work on someone else's job that arrives %s Forget loses the name on its label",
  async (when) => {
    const firm = await startFirm();
    const { job } = await jobOnSite(firm);
    const leaver = await firm.addCustomer({ lastName: 'Bhatt' });
    const label = { customer: 'Bhatt', address: '', date: '', customerUid: leaver.uid };
    const comment = operationBy(firm.erin, 'add-comment', { workReportUid: job.uid, text: 'Key safe' });
    const resend = () => pushAs(firm.erin, { ...comment, label, resent: true });
    if (when === 'before') await resend();
    await forget(firm, leaver);
    if (when === 'after') await resend();
    expect((await firm.admin.get('/api/notices')).body[0]).toMatchObject([
      { text: 'Key safe', label: { customer: 'Forgotten customer' } },
    ]);
  },
);
