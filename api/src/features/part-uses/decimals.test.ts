import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { jobOnSite, usageOf, waitingIn } from '../../../test/on-site.ts';
import { openFirm } from '../../../test/open-firm.ts';
import { operationBy, pullerFor, pushAs } from '../../../test/operations.ts';

const firm = await openFirm();
afterAll(() => firm.close());
const { admin, erin } = firm;

const addPipe = (fields: object) => admin.create('/api/inventory', { part: 'Copper pipe', ...fields });
const partNow = async ({ id }: { id: number }) => (await admin.get(`/api/inventory/${id}`)).body;

async function queue(name: string, job: { uid: string }, args: object, version = 2) {
  const operation = operationBy(erin, name, { workReportUid: job.uid, ...args });
  return (await pushAs(erin, { ...operation, version }))[0].outcome;
}

test('an engineer uses 2.5 m of pipe, and orders 7.25 more', async () => {
  const [{ job }, pipe] = [await jobOnSite(firm), await addPipe({ stock: '10.125', reorderLevel: 7.75 })];
  expect(await queue('use-part', job, usageOf(pipe, 2.5))).toBe('applied');
  await queue('order-part', job, { part: 'Copper pipe', partNumber: '', quantity: 7.25 });
  expect(await waitingIn(firm, 'lowStock')).toMatchObject([{ id: pipe.id, stock: 7.625 }]);
  expect(await waitingIn(firm, 'toOrder')).toMatchObject([{ quantity: 7.25 }]);

  const phone = pullerFor(erin);
  await phone.pull();
  expect(phone.customers().at(-1).partUses).toMatchObject([{ quantity: 2.5 }]);
});

test('a use that takes stock a fraction below zero is listed with that figure', async () => {
  const [{ job }, pipe] = [await jobOnSite(firm), await addPipe({ stock: 0.3 })];
  await queue('use-part', job, usageOf(pipe, 0.4));
  expect(await waitingIn(firm, 'flaggedUses')).toMatchObject([{ quantity: 0.4, stock: -0.1 }]);
});

test('a fourth decimal, or a quantity of nothing, is refused and never rounded', async () => {
  const [{ job }, pipe] = [await jobOnSite(firm), await addPipe({ stock: 1 })];
  const counted = await admin.put(`/api/inventory/${pipe.id}`, { stock: 1.0005 });
  expect(counted.body.errors.stock).toContain('at most three decimals');
  for (const quantity of [0, -1, 0.0004]) {
    const used = await admin.post('/api/partUses', { item_id: job.id, partId: pipe.id, quantity });
    expect(used.body.errors.quantity).toContain('from 0.001 to 9,999');
  }
  expect(await queue('use-part', job, usageOf(pipe, 0.1234))).toBe('parked');
  expect((await partNow(pipe)).stock).toBe(1);
});

test("an old app's whole use, and its edit of another field, keep the fraction", async () => {
  const [{ job }, pipe] = [await jobOnSite(firm), await addPipe({ stock: 2.5 })];
  await admin.put(`/api/inventory/${pipe.id}`, { comments: 'In the rack', version: pipe.version });
  await admin.put(`/api/inventory/${pipe.id}`, await partNow(pipe));
  expect(await queue('use-part', job, usageOf(pipe, 1), 1)).toBe('applied');
  expect(await partNow(pipe)).toMatchObject({ stock: 1.5, countedAt: pipe.countedAt });
});

test('stock that is used up in any fractions comes to exactly nothing, with no flag', async () => {
  const thousandths = fc.array(fc.integer({ min: 1, max: 9999 }), { minLength: 2, maxLength: 6 });
  const comesToNothing = fc.asyncProperty(thousandths, async (lengths) => {
    let left = lengths.reduce((sum, length) => sum + length);
    const pipe = await addPipe({ stock: left / 1000 });
    for (const length of lengths) {
      const line = { item_id: job.id, partId: pipe.id, quantity: length / 1000 };
      expect((await admin.create('/api/partUses', line)).flag).toBe('');
      left -= length;
      expect((await partNow(pipe)).stock).toBe(left / 1000);
    }
  });
  const { job } = await jobOnSite(firm);
  await fc.assert(comesToNothing, { seed: 2500, numRuns: 15, examples: [[[100, 200]]] });
});
