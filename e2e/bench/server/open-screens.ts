import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import { addDays, dayAt, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import { readCalendar } from '@pilotlight/sync-protocol/wire/calendar';
import type { WorkCalendar } from '@pilotlight/sync-protocol/wire/calendar';
import { FOLLOW_UP_LISTS } from '@pilotlight/sync-protocol/wire/follow-up';
import type { FirmSize } from '../../../api/src/demo/firm/size.ts';
import { GENERAL_POKE_GAP_MS } from '../../../api/src/sync/pokes.ts';
import { startLink } from '../browser/link.ts';
import { LARGE_FIRM, USUAL_FIRM } from '../firms.ts';
import { median, percentile } from '../measure.ts';
import { formatMs, ratioRow, say } from '../scenario.ts';
import type { Row, Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';
import { openDesk } from './desk.ts';
import type { Desk } from './desk.ts';
import { fieldEngineers, openPhone } from './phone.ts';

const CHANGES = 20;
const CHANGE_EVERY_MS = 1000;
const MOST_BEHIND_MS = 3000;
const MOST_MB = 400;
const IDLE_MS = 3000;
const GIVE_UP_MS = 60_000;

/** The month on each calendar, counted from this one. Only those on the same month can share a read. */
const MONTHS_SHOWN = [0, 0, 0, 0, 0, 0, 0, 1, 1, -1];

const today = () => dayAt(Date.now());

const DASHBOARD = [
  '/api/dashboard',
  '/api/documents/dangers?size=10',
  '/api/parked?state=waiting&size=10',
  '/api/notices?size=10',
  ...Object.keys(FOLLOW_UP_LISTS).map((list) => `/api/followUp/${list}?size=10`),
  '/api/due/months',
  '/api/schedule/tray',
  `/api/schedule?from=${today()}&to=${today()}`,
];

const admin = (number: number) => ({
  subject: `office-${number}`,
  name: `Office ${number}`,
  roles: ['admin'],
});

function gridOf(months: number) {
  const first = shiftDay(`${today().slice(0, 8)}01`, { months });
  return addDays(first, -(weekdayOf(first) % 7));
}

const calendarPath = (call: string, months: number) => `/api/${call}/${gridOf(months).replaceAll('-', '')}`;

async function until(isSo: () => boolean, what: string) {
  for (const began = performance.now(); !isSo(); await sleep(20))
    assert.ok(performance.now() - began < GIVE_UP_MS, `Gave up waiting until ${what}.`);
}

async function sizeRow(firm: ServedFirm, name: string): Promise<Row> {
  const ours = await firm.admin.bytes(calendarPath('workCalendar', 0));
  const inFull = await firm.admin.bytes(calendarPath('calendarEvents', 0));
  const jobs = readCalendar(JSON.parse(String(ours)));
  const events: { id: number }[] = JSON.parse(String(inFull)).flat();
  assert.deepEqual(new Set(jobs.map(({ id }) => id)), new Set(events.map(({ id }) => id)));
  const kB = (bytes: Buffer) => Math.round(bytes.length / 1000).toLocaleString('en-GB');
  const sizeOf = (bytes: Buffer) => `${kB(bytes)} kB (${kB(gzipSync(bytes))} gzipped)`;
  return {
    what: `${name}: the calendar screen's reply, for ${jobs.length.toLocaleString('en-GB')} jobs`,
    ours: sizeOf(ours),
    beside: `${sizeOf(inFull)}, calendarEvents`,
    ratio: ours.length / inFull.length,
    target: 'a tenth',
    holds: ours.length <= inFull.length / 10,
  };
}

/** Times a list from a thread of its own, because this one is kept busy reading ten screens' replies. */
async function startTimingList(firm: ServedFirm) {
  const workerData = {
    port: Number(new URL(firm.origin).port),
    token: await firm.provider.tokenFor(admin(0)),
  };
  const thread = new Worker(new URL('list-timer.ts', import.meta.url), { workerData });
  await once(thread, 'message');
  return {
    async during(work: () => Promise<unknown>): Promise<number[]> {
      thread.postMessage('start');
      await work();
      thread.postMessage('stop');
      return (await once(thread, 'message'))[0];
    },
    [Symbol.dispose]: () => void thread.terminate(),
  };
}

/** Notes when each calendar reply reached the screen, and the number of the change that it showed. */
function watchCalendar(desk: Desk, months: number, jobId: number) {
  const replies: { at: number; tookMs: number; change: number }[] = [];
  desk.show(calendarPath('workCalendar', months), (reply: WorkCalendar, tookMs) => {
    const { workCarriedOut } = readCalendar(reply).find(({ id }) => id === jobId)!;
    replies.push({ at: performance.now(), tookMs, change: Number(workCarriedOut) });
  });
  return replies;
}

function behindRow(what: string, screens: ReturnType<typeof watchCalendar>[], savedAt: number[]): Row {
  const measured = screens.map((replies) => ({
    behindMs: Math.max(...savedAt.map((at, index) => replies.find(({ change }) => change > index)!.at - at)),
    replyMs: Math.max(...replies.slice(1).map(({ tookMs }) => tookMs)),
    // Replies that arrived after a change and did not show it.
    without: Math.max(
      ...savedAt.map(
        (saved, index) => replies.filter(({ at, change }) => at > saved && change <= index).length,
      ),
    ),
  }));
  const worst = (figure: keyof (typeof measured)[number]) =>
    Math.max(...measured.map((each) => each[figure]));
  return {
    what,
    ours: `${formatMs(worst('behindMs'))} behind at worst, with replies of up to ${formatMs(worst('replyMs'))}`,
    target: '3 s, or one reply',
    // One reply behind is the rest of the reply under way, and then the one that has the change.
    holds: measured.every(
      ({ behindMs, replyMs, without }) =>
        behindMs <= MOST_BEHIND_MS || (without <= 1 && behindMs <= 2 * replyMs),
    ),
  };
}

async function calendarRows(firm: ServedFirm, name: string): Promise<Row[]> {
  using opened = new DisposableStack();
  // It runs through all three months, so every calendar shows its description.
  const days = { dateWorkCarriedOut: gridOf(-1), dateWorkEnd: addDays(gridOf(1), 41) };
  const job = await firm.admin.post('/api/items/1', { ...days, workCarriedOut: '0' });
  const slowLink = opened.use(await startLink({ serverPort: Number(new URL(firm.origin).port) }));
  Object.assign(slowLink, { kbitPerSecond: 1000, roundTripMs: 50 });

  const desks: Desk[] = [];
  for (const index of MONTHS_SHOWN.keys())
    desks.push(opened.use(await openDesk(firm, admin(index + 1), index === 0 ? slowLink.port : undefined)));
  const screens = desks.map((desk, index) => watchCalendar(desk, MONTHS_SHOWN[index]!, job.id));
  const allShow = (change: number) =>
    until(() => screens.every((replies) => replies.at(-1)?.change === change), `all show change ${change}`);
  await allShow(0);

  const list = opened.use(await startTimingList(firm));
  const idle = () => list.during(() => sleep(IDLE_MS));
  await idle();
  const idleTimes = await idle();
  const savedAt: number[] = [];
  const busyTimes = await list.during(async () => {
    for (let change = 1; change <= CHANGES; change++) {
      const next = sleep(CHANGE_EVERY_MS);
      savedAt.push(performance.now());
      await firm.admin.put(`/api/items/${job.id}`, { workCarriedOut: String(change) });
      await next;
    }
  });
  await allShow(CHANGES);
  idleTimes.push(...(await idle()));
  assert.deepEqual(
    desks.flatMap(({ failures }) => failures),
    [],
  );

  say(`Replies shown for ${CHANGES} changes: ${screens.map((replies) => replies.length - 1).join(', ')}`);
  const beside = { beside: 'idle server', within: 5 };
  return [
    behindRow(`${name}: ten calendars and a change each second`, screens.slice(1), savedAt),
    behindRow(`${name}: the one of them at 1 Mbit/s`, screens.slice(0, 1), savedAt),
    ratioRow(`${name}: another list meanwhile (median)`, {
      ...beside,
      oursMs: median(busyTimes),
      besideMs: median(idleTimes),
    }),
    ratioRow(`${name}: the same (95th percentile)`, {
      ...beside,
      oursMs: percentile(busyTimes, 95),
      besideMs: percentile(idleTimes, 95),
    }),
  ];
}

async function dashboardRow(firm: ServedFirm, name: string): Promise<Row> {
  const engineer = fieldEngineers(firm)[0]!;
  const job = await firm.admin.post('/api/items/2', { dateWorkCarriedOut: today(), appuser_id: engineer.id });
  const [visit] = await firm.admin.get(`/api/appUsers/${job.id}`);
  const phone = await openPhone(firm, engineer);
  const changes = {
    'a comment': () => phone.sendComment({ uid: randomUUID(), workReportUid: job.uid, text: 'Fan replaced' }),
    "a visit's status": () => firm.admin.put(`/api/appUsers/${visit.id}`, { status: 'on-site' }),
    'a customer': () => firm.admin.put('/api/customer/2', { phone: '07700 900999' }),
    'a reminder': () => firm.admin.post('/api/reminder', { customer_id: 2, reminder: 'Ring', date: today() }),
  };

  using desk = await openDesk(firm, admin(1));
  const settled = async () => {
    await sleep(GENERAL_POKE_GAP_MS * 1.5);
    await until(() => !desk.isFetching(), 'the dashboard has loaded');
  };
  for (const path of DASHBOARD) desk.show(path);
  await settled();
  const requests = new Map<string, number>();
  for (const [what, change] of Object.entries(changes)) {
    Object.assign(desk.counts, { pokes: 0, requests: 0 });
    await change();
    await settled();
    assert.equal(desk.counts.pokes, 1, what);
    requests.set(what, desk.counts.requests);
  }
  assert.deepEqual(desk.failures, []);
  return {
    what: `${name}: the dashboard's requests for one poke`,
    ours: [...requests].map(([what, count]) => `${count} for ${what}`).join(', '),
    beside: `${DASHBOARD.length}, all that it shows`,
    target: 'fewer than all',
    holds: Math.max(...requests.values()) < DASHBOARD.length,
  };
}

async function rowsFor(size: FirmSize): Promise<Row[]> {
  const name = `${size.engineers} engineers`;
  say(`${name}…`);
  await using firm = await serveFirm(size);
  const rows = [
    ...(await calendarRows(firm, name)),
    await dashboardRow(firm, name),
    await sizeRow(firm, name),
  ];
  const peakMb = await firm.stopForPeakMb();
  return [
    ...rows,
    {
      what: `${name}: the server's peak memory through all of these`,
      ours: `${Math.round(peakMb)} MB`,
      target: `under ${MOST_MB} MB`,
      holds: peakMb < MOST_MB,
    },
  ];
}

export const openScreens: Scenario = {
  name: 'open-screens',
  run: async () => [...(await rowsFor(USUAL_FIRM)), ...(await rowsFor(LARGE_FIRM))],
};
