import { readdirSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { phoneOf, setActive } from '../../../test/devices.ts';
import { storedRows } from '../../../test/importing.ts';
import { notifyingFirm } from '../../../test/notifying.ts';
import { newBrowser } from '../../../test/push-service.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { backUp } from '../../transfer/backup/backup.ts';
import { restore } from '../../transfer/backup/restore.ts';
import { exportFirm } from '../../transfer/export/export-firm.ts';
import { storedVapidKeys } from './vapid-keys.ts';

const REPLACE = '/api/notifications/replace';
const answer =
  (status: number, headers = {}) =>
  (response: ServerResponse) =>
    response.writeHead(status, headers).end();

test('a push outlives a restart, is signed and encrypted, and expires before the night', async () => {
  const { firm, book, erin, wait } = await notifyingFirm();
  const { job } = await book();
  await firm.restart();
  await wait(60);
  const navigate = `${firm.settings.publicUrl}/indivworkreports/${job.uid}`;
  expect(erin.inbox.map(({ payload }) => payload)).toEqual([
    {
      web_push: 8030,
      notification: { title: 'New visit', body: 'Wed 1 Jul · 14:00 · Service · LS6', navigate },
    },
  ]);
  expect(erin.inbox[0]!.headers).toMatchObject({ ttl: String(11 * 3600 - 60), urgency: 'normal' });
});

test('a refusal for now is tried again when asked, and says how things stand by then', async () => {
  const { service, book, erin } = await notifyingFirm();
  const { editVisit } = await book();
  service.faults.push(answer(429, { 'retry-after': '30' }));
  expect(await erin.hears()).toEqual([]);
  await editVisit({ slot: '16:00' });
  expect(await erin.hears(29)).toEqual([]);
  expect(await erin.hears(1)).toEqual(['New visit | Wed 1 Jul · 16:00 · Service · LS6']);
  expect((await erin.state()).subscribed.trouble).toBe('');
  expect(await erin.hears(600)).toEqual([]);
});

test('a refusal, a redirect and a hang are not tried again, and the device is told', async () => {
  const { service, book, erin, queued } = await notifyingFirm({ sendTimeoutMs: 500 });
  const location = new URL(erin.subscription.endpoint).pathname;
  const faults = [
    [answer(403), 'The push service answered 403.'],
    [answer(307, { location }), 'The push service answered 307.'],
    [() => {}, 'The push service did not answer.'],
  ] as const;
  for (const [fault, trouble] of faults) {
    service.faults.push(fault);
    await book();
    expect(await erin.hears()).toEqual([]);
    expect([queued(), (await erin.state()).subscribed.trouble]).toEqual([[], trouble]);
  }
});

test('a push service that cannot be reached is tried again, until the news is a day old', async () => {
  const { service, book, wait, queued } = await notifyingFirm();
  service.stop();
  await book({ dateWorkEnd: '2026-07-03' });
  await wait(60);
  expect(queued()).toMatchObject([{ state: 'queued', tries: 1 }]);
  await wait(24 * 3600);
  expect(queued()).toEqual([]);
});

type Scene = Awaited<ReturnType<typeof notifyingFirm>>;

test.each<[string, (scene: Scene) => unknown]>([
  ['a 404', ({ service, wait }) => service.faults.push(answer(404)) && wait(60)],
  ['a 410', ({ service, wait }) => service.faults.push(answer(410)) && wait(60)],
  ['logging out', ({ firm, erin }) => firm.stranger.post(REPLACE, { old: erin.subscription })],
  ['revoking the device', ({ erin }) => erin.revoke()],
  ['deactivating the user', ({ firm }) => setActive(firm, firm.erin, false)],
  ['losing the role', ({ firm }) => Object.assign(firm.erin, { roles: [] }).get('/api/me')],
  [
    'another user turning them on in that browser',
    async ({ firm, erin: { subscription } }) =>
      firm.femi.call('PUT', '/api/notifications', { subscription }, (await phoneOf(firm, firm.femi)).header),
  ],
])('%s ends a subscription, with what was waiting for it', async (_, end) => {
  const scene = await notifyingFirm();
  await scene.book();
  await end(scene);
  expect(scene.subscriptions().filter(({ deviceId }) => deviceId === scene.erin.id)).toEqual([]);
  expect(scene.queued()).toEqual([]);
});

test("a browser's next subscription takes over, but only with the last one's secret", async () => {
  const { firm, service, book, erin } = await notifyingFirm();
  await book();
  const { subscription: next, inbox } = service.subscribe((await erin.state()).publicKey);
  await firm.stranger.post(REPLACE, { old: { ...erin.subscription, keys: next.keys }, next });
  expect((await erin.state()).subscribed.endpoint).toBe(erin.subscription.endpoint);
  await firm.stranger.post(REPLACE, { old: erin.subscription, next });
  expect([await erin.hears(), inbox.length]).toEqual([[], 1]);
});

test("a wrong address, key, choice or device is refused, and the device's subscription stays", async () => {
  const { firm, erin, subscriptions } = await notifyingFirm();
  const before = subscriptions();
  const { subscription } = newBrowser();
  const answers = [
    await erin.put({ subscription: { ...subscription, endpoint: 'https://push.example/abc' } }),
    await erin.put({
      subscription: { ...subscription, keys: { ...subscription.keys, p256dh: 'B'.repeat(87) } },
    }),
    await erin.put({ subscription, callOuts: true }),
    await firm.femi.call('PUT', '/api/notifications', { subscription }, erin.header),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 403, 400]);
  expect((await firm.femi.get('/api/notifications', erin.header)).body.subscribed).toBeNull();
  expect(subscriptions()).toEqual(before);
});

test('a restore sends nothing that the backup had waiting, and later changes are told as usual', async () => {
  const { firm, book, erin } = await notifyingFirm();
  const { editVisit } = await book();
  const where = { dataDir: firm.dataDir, folder: scratchFolder(), clock: firm.clock, progress() {} };
  await backUp(where);
  expect(await erin.hears()).toHaveLength(1);
  await firm.restart(() => restore(where));
  expect(await erin.hears()).toEqual([]);
  await editVisit({ slot: '09:00' });
  expect(await erin.hears()).toHaveLength(1);
});

test('no key or address is in the export, the history or the log', async () => {
  const log = new PassThrough({ highWaterMark: 1e6 });
  const { firm, service, book, erin } = await notifyingFirm({ log });
  service.faults.push(answer(500));
  await book();
  await erin.hears();
  const folder = scratchFolder();
  exportFirm(firm.store, folder);
  const exported = readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'utf8'));
  const everything = [exported, JSON.stringify(storedRows(firm, 'history')), log.read()].join();
  const { endpoint, keys } = erin.subscription;
  for (const secret of [endpoint, keys.auth, keys.p256dh, storedVapidKeys(firm.store.db)!.privateKey])
    expect(everything).not.toContain(secret);
});
