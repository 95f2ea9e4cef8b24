import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import type { View } from '../../../web/src/offline/view.ts';
import type { Row, Scenario } from '../scenario.ts';
import type { ServedFirm } from '../served-firm.ts';
import { assertHoldsAll } from './holdings.ts';
import { engineerOf, formatKb, memoryRow, phoneOf } from './phone.ts';
import { catalogue, SCALES, school, serveShapes } from './shapes.ts';

const WEAK = { kbitPerSecond: 200, roundTripMs: 300 };
const TODAY_WITHIN_MS = 15_000;
const CUT_AT_MS = 25_000;
/** The large shape would take ten minutes, so its link is lifted once it has shown that it carries on. */
const LIFTED_AT_MS = 35_000;
const GIVE_UP_MS = 180_000;
const LOOK_EVERY_MS = 250;

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

function todaysJobsCheck(firm: ServedFirm) {
  const visits = firm.select(
    'select uid, work_report_id from visits where user_id = ? and ? between date_start and date_end',
    engineerOf(firm).id,
    dayAt(Date.now()),
  );
  assert.ok(visits.length > 0);
  return ({ customers }: View) =>
    visits.every(({ uid, work_report_id }) =>
      customers.some(
        (pack) =>
          pack.visits.some((visit) => visit.uid === uid) &&
          pack.workReports.some(({ id }) => id === work_report_id),
      ),
    );
}

async function bytesUncut(firm: ServedFirm) {
  using phone = await phoneOf(firm, engineerOf(firm));
  return (await phone.pull()).received;
}

async function measure(scale: number): Promise<Row[]> {
  const what = `First sync of ${catalogue.describe(scale)} and ${school.describe(scale)} at 200 kbit/s`;
  await using firm = await serveShapes([catalogue, school], scale);
  using phone = await phoneOf(firm, engineerOf(firm));
  const { link } = phone;
  const hasTodaysJobs = todaysJobsCheck(firm);
  Object.assign(link, WEAK);

  const began = performance.now();
  const elapsedMs = () => performance.now() - began;
  let todayMs: number | undefined;
  let beforeCut: number | undefined;
  let bytesWhileOffline = 0;
  void phone.engine.sync();
  for (let offlineAt: number | undefined; ; await sleep(LOOK_EVERY_MS)) {
    const { view, state } = await phone.look();
    const { received } = link.carried();
    if (hasTodaysJobs(view)) todayMs ??= elapsedMs();
    if (state === 'offline') bytesWhileOffline += received - (offlineAt ?? received);
    offlineAt = state === 'offline' ? received : undefined;
    if (state === 'up-to-date') break;

    assert.ok(elapsedMs() < GIVE_UP_MS, `${what} did not end`);
    if (beforeCut === undefined && elapsedMs() > CUT_AT_MS) {
      beforeCut = received;
      link.cut();
    }
    if (scale > 1 && elapsedMs() > LIFTED_AT_MS)
      Object.assign(link, { kbitPerSecond: Infinity, roundTripMs: 0 });
  }
  const wholeMs = elapsedMs();
  assertHoldsAll(firm, await phone.holdings());
  assert.ok(todayMs !== undefined && beforeCut !== undefined, `${what} ended before it could be cut`);

  const { received } = link.carried();
  const twice = Math.max(0, received - (await bytesUncut(firm)));
  const rest = scale > 1 ? formatKb(received) : `${formatKb(received)} in ${seconds(wholeMs)}`;
  return [
    {
      what: `${what}: today's jobs`,
      ours: `${seconds(todayMs)}; all ${rest}`,
      target: `within ${TODAY_WITHIN_MS / 1000} s`,
      holds: todayMs <= TODAY_WITHIN_MS,
    },
    {
      what: `The same, cut after ${CUT_AT_MS / 1000} s`,
      ours: `${formatKb(twice)} fetched again, of ${formatKb(beforeCut)}; ${formatKb(bytesWhileOffline)} arrived while it said Offline`,
      target: 'under a third again, under 5 kB while Offline',
      holds: twice < beforeCut / 3 && bytesWhileOffline < 5000,
    },
    await memoryRow("The same: the server's memory", firm),
  ];
}

export const firstSync: Scenario = {
  name: 'first-sync',
  async run() {
    const rows = [];
    for (const scale of SCALES) rows.push(...(await measure(scale)));
    return rows;
  },
};
