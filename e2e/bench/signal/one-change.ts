import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import { DEMO_ADMIN } from '../../../api/src/demo/people.ts';
import { operationBy } from '../../../api/test/operations.ts';
import type { Someone } from '../../support/people.ts';
import { sideBySide, timeMs } from '../measure.ts';
import { formatMs, ratioRow, say } from '../scenario.ts';
import type { Row, Scenario } from '../scenario.ts';
import type { ServedFirm } from '../served-firm.ts';
import { assertHoldsAll, todaysSchoolJob } from './holdings.ts';
import { engineerOf, formatKb, memoryRow, phoneOf } from './phone.ts';
import type { Phone } from './phone.ts';
import { catalogue, reminders, SCALES, school, serveShapes } from './shapes.ts';

const MOST_BYTES = 10_000;
const CROWD = 20;

/** From another of their devices. */
async function send(firm: ServedFirm, author: Someone, name: string, args: object) {
  const operations = [operationBy(author, name, args)];
  const { results } = await (await firm.as(author)).post('/api/sync/push', { operations });
  assert.equal(results[0]?.outcome, 'applied', JSON.stringify(results));
}

function usePart(firm: ServedFirm) {
  const engineer = engineerOf(firm);
  const [part] = firm.select('select * from parts order by random() limit 1');
  const [job] = firm.select(
    `select uid from work_reports where id =
      (select work_report_id from visits where user_id = ? and date_start <= ? order by date_start desc)`,
    engineer.id,
    dayAt(Date.now()),
  );
  return send(firm, engineer, 'use-part', {
    uid: randomUUID(),
    workReportUid: job.uid,
    part: part.part,
    partNumber: part.part_number,
    quantity: 1,
    usedOn: dayAt(Date.now()),
    stock: { partUid: part.uid, countedAt: part.counted_at },
  });
}

function comment(firm: ServedFirm) {
  const args = {
    uid: randomUUID(),
    workReportUid: todaysSchoolJob(firm),
    text: 'Replaced the fan in block C',
  };
  return send(firm, engineerOf(firm), 'add-comment', args);
}

function completeReminder(firm: ServedFirm) {
  const [args] = firm.select(
    'select uid, reminder from reminders where not complete order by random() limit 1',
  );
  return send(firm, DEMO_ADMIN, 'complete-reminder', args);
}

/** The crowd repeats the requests that one real phone made, so that this process's own work stays out of the time. */
async function crowdRow(what: string, firm: ServedFirm, phone: Phone): Promise<Row> {
  const client = await firm.as(engineerOf(firm));
  const repeat = async (requests: unknown[]) => {
    for (const request of requests) await client.post('/api/sync/pull', request);
  };
  const amid = (phones: number, change?: typeof usePart) => async () => {
    await change?.(firm);
    const [{ requests }, quiet] = [await phone.pull(), await phone.pull()];
    const crowd = Array.from({ length: phones }, () => repeat(requests));
    const ms = await timeMs(() => repeat(quiet.requests));
    await Promise.all(crowd);
    return ms;
  };
  const times = await sideBySide(
    { changed: amid(CROWD, usePart), quiet: amid(CROWD), idle: amid(0) },
    { runs: 5 },
  );
  return ratioRow(`${what}: a pull behind twenty phones that are fetching that`, {
    oursMs: times.changed,
    besideMs: times.quiet,
    beside: `behind twenty with nothing new (${formatMs(times.idle)} alone)`,
    within: 5,
  });
}

const CHANGES = [
  { shape: catalogue, change: usePart, told: 'one used' },
  { shape: school, change: comment, told: 'one comment' },
  { shape: reminders, change: completeReminder, told: 'one completed' },
];

async function measure({ shape, change, told }: (typeof CHANGES)[number], scale: number): Promise<Row[]> {
  const what = `${shape.describe(scale)}, ${told}`.replace(/^a/, 'A');
  await using firm = await serveShapes([shape], scale);
  using phone = await phoneOf(firm, shape === reminders ? DEMO_ADMIN : engineerOf(firm));
  say(`${what}: the first sync took ${formatKb((await phone.pull()).received)}`);
  await phone.settle();

  await change(firm);
  const { sent, received } = await phone.pull();
  assertHoldsAll(firm, await phone.holdings());
  return [
    {
      what: `${what}: the next pull`,
      ours: `${formatKb(sent + received)} (${formatKb(sent)} up, ${formatKb(received)} down)`,
      target: `under ${formatKb(MOST_BYTES)}`,
      holds: sent + received < MOST_BYTES,
    },
    ...(shape === catalogue ? [await crowdRow(what, firm, phone)] : []),
    await memoryRow(`${what}: the server's memory`, firm),
  ];
}

export const oneChange: Scenario = {
  name: 'one-change',
  async run() {
    const rows = [];
    for (const each of CHANGES) for (const scale of SCALES) rows.push(...(await measure(each, scale)));
    return rows;
  },
};
