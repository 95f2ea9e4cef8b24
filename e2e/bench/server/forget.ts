import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { LARGE_FIRM, USUAL_FIRM } from '../firms.ts';
import { timeMs } from '../measure.ts';
import { formatMs } from '../scenario.ts';
import type { Row, Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';

const PULL_EVERY_MS = 100;
const SLOWEST_PULL_MS = 1000;

/** Forgets the customer with the most jobs, while a phone pulls and the office searches. */
async function forgetIn(size: typeof USUAL_FIRM): Promise<Row> {
  await using firm = await serveFirm(size);
  const { admin, select } = firm;
  const [{ id }] = select('select customer_id as id from work_reports group by 1 order by count(*) desc');
  const phone = await firm.as(firm.engineers[0]!);
  const pull = () => timeMs(() => phone.post('/api/sync/pull', { held: {} }));
  await pull();

  const done = new AbortController();
  async function repeat(task: () => Promise<number>) {
    const times = [];
    for (; !done.signal.aborted; await setTimeout(PULL_EVERY_MS)) times.push(await task());
    return Math.max(...times);
  }
  const [forgetMs, pullMs] = await Promise.all([
    timeMs(() => admin.post(`/api/customer/${id}/forget`, {})).finally(() => done.abort()),
    repeat(pull),
    repeat(() => timeMs(() => admin.get('/api/search?q=smith'))),
  ]);
  assert.ok((await admin.get(`/api/customer/${id}`)).forgottenOn);
  return {
    what: `The slowest pull while one of ${size.customers.toLocaleString('en-GB')} customers is forgotten`,
    ours: formatMs(pullMs),
    beside: `${formatMs(forgetMs)}, Forget itself`,
    target: `within ${formatMs(SLOWEST_PULL_MS)}`,
    holds: pullMs <= SLOWEST_PULL_MS,
  };
}

export const forget: Scenario = {
  name: 'forget',
  run: async () => [await forgetIn(USUAL_FIRM), await forgetIn(LARGE_FIRM)],
};
