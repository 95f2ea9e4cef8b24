import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { formOf } from '../../../api/test/caller.ts';
import { LARGE_FIRM } from '../firms.ts';
import { asCsv, customerRows } from '../large-files.ts';
import { percentile, sideBySide, timeMs } from '../measure.ts';
import { formatMs, ratioRow, say } from '../scenario.ts';
import type { Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';
import { SORTS } from './list-requests.ts';
import { fieldEngineers, nth, openPhones, pullOneChangedPack } from './phone.ts';
import type { Phone } from './phone.ts';

const PULL_EVERY_MS = 50;
const SHORTEST_RUN_MS = 4000;
const RUNS = 3;

/** Pulls start by the clock, not when the last has ended, so a stall counts against every pull that it delays. */
export async function pullTimeDuring(phones: Phone[], work: () => Promise<unknown>) {
  const pulls: Promise<number>[] = [];
  const timer = setInterval(() => {
    const pulled = timeMs(() => pullOneChangedPack(nth(phones, pulls.length), pulls.length));
    pulls.push(pulled);
    // A failure is thrown below, once the work has ended.
    pulled.catch(() => {});
  }, PULL_EVERY_MS);
  await work().finally(() => clearInterval(timer));
  const times = await Promise.all(pulls);
  const [usual, slow, slowest] = [50, 95, 100].map((percent) => formatMs(percentile(times, percent)));
  say(`${times.length} pulls: median ${usual}, 95th percentile ${slow}, slowest ${slowest}`);
  return percentile(times, 95);
}

async function slowestSort({ admin }: ServedFirm) {
  const timed = [];
  for (const sort of SORTS.filter(({ descending }) => !descending))
    timed.push({ ...sort, ms: await timeMs(() => admin.get(sort.url)) });
  return timed.toSorted((a, b) => b.ms - a.ms)[0]!;
}

/** Each office job is set up and checked outside the time in which pulls are measured. */
type Measure = (work: () => Promise<unknown>) => Promise<number>;

function sorting({ admin }: ServedFirm, url: string) {
  return (measure: Measure) =>
    measure(async () => {
      const until = performance.now() + SHORTEST_RUN_MS;
      while (performance.now() < until) assert.equal((await admin.get(url))[0].length, 50);
    });
}

function exporting({ admin, size }: ServedFirm) {
  return async (measure: Measure) => {
    let zipped = Buffer.alloc(0);
    const time = await measure(async () => (zipped = await buffer(await admin.stream('/api/itemCSV'))));
    assert.equal(String(gunzipSync(zipped)).match(/\r\n\d+,/g)?.length, size.jobs);
    return time;
  };
}

function importing({ admin, size, select }: ServedFirm) {
  const count = (): number => select('select count(*) as count from customers')[0].count;
  return async (measure: Measure) => {
    const before = count();
    const file = new File([...asCsv(customerRows(size.customers, { firstId: before + 1 }))], 'customers.csv');
    const time = await measure(() => admin.post('/api/import/customers', formOf({ file })));
    assert.equal(count(), before + size.customers);
    return time;
  };
}

export const busyOffice: Scenario = {
  name: 'busy-office',
  async run() {
    await using firm = await serveFirm(LARGE_FIRM);
    const phones = await openPhones(firm, fieldEngineers(firm).slice(0, 20));
    const measure: Measure = (work) => pullTimeDuring(phones, work);
    const idle = () => measure(() => sleep(SHORTEST_RUN_MS));
    const sort = await slowestSort(firm);
    // Cold code would slow the first idle run, and so flatter the ratio.
    for (let turn = 0; turn < 500; turn++) await pullOneChangedPack(nth(phones, turn), turn);

    const officeJobs = {
      [`sorts ${sort.what}`]: sorting(firm, sort.url),
      'exports every job': exporting(firm),
      [`imports ${firm.size.customers.toLocaleString('en-GB')} customers`]: importing(firm),
    };
    const rows = [];
    for (const [what, job] of Object.entries(officeJobs)) {
      say(`The office ${what}, or is idle:`);
      const times = await sideBySide({ idle, busy: () => job(measure) }, { runs: RUNS, warmUps: 0 });
      const comparison = { oursMs: times.busy, besideMs: times.idle, beside: 'idle server', within: 5 };
      rows.push(ratioRow(`Pulls (95th percentile) while the office ${what}`, comparison));
    }
    return rows;
  },
};
