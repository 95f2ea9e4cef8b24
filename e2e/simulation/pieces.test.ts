import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { openPack } from '@pilotlight/sync-protocol/wire/open-pack';
import { expect, test } from 'vitest';
import { SYSTEM_ACTOR } from '../../api/src/platform/access.ts';
import {
  commentKind,
  customerFileKind,
  partKind,
  reminderKind,
  workReportKind,
} from '../../api/src/store/records.ts';
import { insertRow } from '../../api/src/store/rows.ts';
import { uploads } from '../../api/src/store/tables/uploads.ts';
import { runCommand } from '../../api/src/store/write.ts';
import type { Write } from '../../api/src/store/write.ts';
import { startFirm } from '../../api/test/firm.ts';
import { TODAY } from '../../api/test/open-firm.ts';
import type { Person, TestFirm } from '../../api/test/open-firm.ts';
import { operationBy, pullerFor, pushAs } from '../../api/test/operations.ts';
import { pull } from '../../web/src/offline/pull.ts';
import { readPacks, readParts } from '../../web/src/offline/read-packs.ts';
import { openReplica } from '../../web/src/offline/replica.ts';
import { readView } from '../../web/src/offline/view.ts';
import { deviceAt } from '../support/device.ts';

const inBulk = (firm: TestFirm, count: number, add: (write: Write, n: number) => unknown) =>
  runCommand(firm.store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => {
    for (let n = 0; n < count; n++) add(write, n);
  });

/** Today's job is the school's oldest by id, so that it is not first by luck. */
async function bigFirm() {
  const firm = await startFirm();
  const job = await firm.addJob({ appuser_id: firm.erin.id });
  const customerId = job.customer_id;
  inBulk(firm, 300, (write, n) => {
    const day = `202${n % 5}-0${1 + (n % 9)}-15`;
    const old = { customerId, dateWorkCarriedOut: day, dateWorkEnd: day, workCarriedOut: randomUUID() };
    const { id } = insertRow(write, workReportKind, old);
    insertRow(write, commentKind, { workReportId: id, text: randomUUID(), writtenAt: n });
    const path = `${randomUUID()}.txt`;
    write.db
      .insert(uploads)
      .values({ path, fileName: 'plan.txt', mediaType: 'text/plain', sizeBytes: 1, sha256: randomUUID() })
      .run();
    insertRow(write, customerFileKind, { customerId, path, addedAt: n % 7 });
    insertRow(write, reminderKind, { customerId: customerId, date: day, reminder: randomUUID() });
  });
  inBulk(firm, 1000, (write) =>
    insertRow(write, partKind, { part: randomUUID(), pricePence: 1234, countedAt: 1 }),
  );
  return { firm, job };
}

function phoneOf(firm: TestFirm, person: Person) {
  const replies: string[] = [];
  const phone = {
    /** The signal lasts for this many more replies. */
    lasts: Infinity,
    device: deviceAt(firm, person, {
      onTheWayBack(_path, bytes) {
        if (phone.lasts-- <= 0) throw new TypeError('No signal');
        replies.push(bytes.toString());
      },
    }),
    async pull(lasts = Infinity) {
      phone.lasts = lasts;
      replies.length = 0;
      await pull(phone.device, { warily: lasts < Infinity }).catch((error) => {
        if (phone.lasts >= 0) throw error;
      });
      const pieces = replies.flatMap((text) =>
        JSON.parse(text).packs.flatMap((pack: any) => pack.pieces ?? []),
      );
      return {
        pages: replies.length,
        pieces: pieces.map(({ name }): string => name),
        bytes: gzipSync(replies.join('')).length,
      };
    },
    /** What it shows is, row for row and in order, what an app that takes packs whole would. */
    async expectWhole() {
      const old = pullerFor(person);
      while ((await old.pull()).body.remaining > 0);
      const { replica } = phone.device;
      const shown = [...(await readPacks(replica)).packs, { key: 'parts', data: await readParts(replica) }];
      expect(Object.fromEntries(shown.map(({ key, data }) => [key, data]))).toEqual(
        Object.fromEntries([...old.packs].map(([key, pack]) => [key, openPack({ key, ...pack }).data])),
      );
    },
  };
  return phone;
}

test('rule 3: a change to a long pack sends one piece', async () => {
  const { firm, job } = await bigFirm();
  const desk = phoneOf(firm, firm.admin);
  const first = await desk.pull();
  await desk.expectWhole();
  expect(first.bytes).toBeGreaterThan(100_000);
  expect(await desk.pull()).toMatchObject({ pages: 1, pieces: [] });

  const { uid: partUid, countedAt } = partKind.get(firm.store.db, 500);
  const use = {
    workReportUid: job.uid,
    part: 'Fan',
    partNumber: '',
    quantity: 1,
    usedOn: TODAY,
    stock: { partUid, countedAt },
  };
  const changes: [() => Promise<unknown>, string[]][] = [
    [
      () =>
        pushAs(firm.erin, operationBy(firm.erin, 'add-comment', { workReportUid: job.uid, text: 'Done' })),
      ['jobs'],
    ],
    [() => pushAs(firm.erin, operationBy(firm.erin, 'use-part', use)), ['parts', 'jobs']],
    [() => firm.admin.put('/api/inventory/7', { stock: 3 }), ['parts']],
    [
      () =>
        pushAs(
          firm.admin,
          operationBy(firm.admin, 'complete-reminder', reminderKind.get(firm.store.db, 100)),
        ),
      ['reminders'],
    ],
    [() => firm.admin.delete('/api/items/150'), ['jobs']],
    [() => firm.admin.put(`/api/customer/${job.customer_id}`, { town: 'Otley', phone: '01943 496000' }), []],
    [() => firm.addJob({ customer_id: job.customer_id }), ['jobs']],
  ];
  for (const [change, series] of changes) {
    await change();
    const { pages, pieces, bytes } = await desk.pull();
    expect({ pages, series: pieces.map((name) => name.split('.')[0]) }).toEqual({ pages: 1, series });
    expect(bytes).toBeLessThan(10_000);
  }
  await desk.expectWhole();
});

test('renaming a customer sends their reminders and no others', async () => {
  const { firm } = await bigFirm();
  const { id } = await firm.addCustomer({ lastName: 'Before' });
  await firm.admin.create('/api/reminder', { customer_id: id, date: TODAY, reminder: 'Ring' });
  const desk = phoneOf(firm, firm.admin);
  await desk.pull();
  await firm.admin.put(`/api/customer/${id}`, { lastName: 'After' });
  expect((await desk.pull()).pieces).toHaveLength(1);
  await desk.expectWhole();
});

test('rule 3: the diary comes first, and a first sync that is cut carries on, after a restart too', async () => {
  const { firm, job } = await bigFirm();
  const phone = phoneOf(firm, firm.erin);
  const sent = (await phone.pull(1)).pieces;
  const view = await readView(phone.device);
  expect(view.completed).not.toBeNull();
  expect(view.customers[0]!.visits).toMatchObject([{ workReportUid: job.uid }]);
  expect(view.arriving).toEqual(['parts', `customer:${view.customers[0]!.customer.uid}`]);

  sent.push(...(await phone.pull(2)).pieces);
  await firm.restart();
  sent.push(...(await phone.pull()).pieces);
  expect(sent.toSorted()).toEqual((await phoneOf(firm, firm.erin).pull()).pieces.toSorted());
  expect((await readView(phone.device)).arriving).toEqual([]);
  await phone.expectWhole();
});

test("a start reads a long customer's diary alone, says so, and then reads the rest", async () => {
  const { firm, job } = await bigFirm();
  const phone = phoneOf(firm, firm.erin);
  await phone.pull();
  // An old job that is booked again joins the diary, and a piece that did not change stays in it.
  const old = (await readView(phone.device)).customers[0]!.workReports.find(({ id }) => id === 150)!;
  await firm.admin.post('/api/appUsers', {
    item_id: old.id,
    appuser_id: firm.erin.id,
    dateStart: TODAY,
    dateEnd: TODAY,
  });
  await phone.pull();

  const { device } = phone;
  const restarted = { outbox: device.outbox, replica: openReplica(device.owner, device.storage) };
  const first = await readView(restarted, 'diary');
  const [school] = first.customers;
  expect(school!.visits.map(({ workReportUid }) => workReportUid)).toEqual([job.uid, old.uid]);
  expect(school!.workReports.length).toBeLessThanOrEqual(16);
  expect(school!.files).toEqual([]);
  const key = `customer:${school!.customer.uid}`;
  expect(first).toMatchObject({ partial: [key], arriving: [key] });

  expect(await readView(restarted)).toEqual({ ...(await readView(device)), partial: [], arriving: [] });
});

test('a pack that an older app stored whole stays readable while pieces replace it', async () => {
  const { firm, job } = await bigFirm();
  const phone = phoneOf(firm, firm.erin);
  const { packs, profile } = (await pullerFor(firm.erin).pull()).body;
  const { replica } = phone.device;
  await replica.packs.bulkPut(packs.map((pack: object) => ({ ...pack, version: 'field.1.old' })));
  const held = Object.fromEntries(packs.map(({ key }: any) => [key, 'field.1.old']));
  await replica.state.put({ generation: 'old', held, profile, completed: null }, 'state');
  await firm.admin.put(`/api/items/${job.id}`, { workCarriedOut: 'Changed' });

  await phone.pull(1);
  const [school] = (await readView(phone.device)).customers;
  expect(school).toMatchObject({
    workReports: { length: 301 },
    comments: { length: 300 },
    visits: { length: 1 },
  });
  expect(school!.workReports[0]!.workCarriedOut).toBe('Changed');
  expect(await readParts(replica)).toHaveLength(1000);

  await phone.pull();
  await phone.expectWhole();
  expect((await replica.packs.toCollection().primaryKeys()).filter((key) => key.endsWith(' whole'))).toEqual(
    [],
  );
});

test('rule 2: prices and reminders leave with the first page after a change of role', async () => {
  const { firm } = await bigFirm();
  const owner = await firm.person('Omar Owner', ['admin', 'engineer']);
  const phone = phoneOf(firm, owner);
  await phone.pull();
  const stored = async () => JSON.stringify(await phone.device.replica.packs.toArray());
  expect(await stored()).toMatch(/pricePence.*reminder/);

  owner.roles = ['engineer'];
  await phone.pull(1);
  expect(await stored()).not.toMatch(/pricePence|reminder|workReports/);
  await phone.pull();
  await phone.expectWhole();
});

test('a row with no history of its own is stamped, so one that takes its id after a restore is not mistaken for it', async () => {
  const { firm, job } = await bigFirm();
  const desk = phoneOf(firm, firm.admin);
  for (const serialNumber of ['LOST', 'KEPT']) {
    firm.store.db.$client.exec(
      `delete from appliances; delete from sqlite_sequence where name = 'appliances'`,
    );
    await firm.admin.put(`/api/customer/${job.customer_id}`, { serialNumber });
    await desk.pull();
    expect((await readView(desk.device)).customers[0]!.appliances).toMatchObject([{ id: 1, serialNumber }]);
  }
});

test('a write too broad to stamp row by row still reaches the pieces that it changed', async () => {
  const { firm, job } = await bigFirm();
  const desk = phoneOf(firm, firm.admin);
  await desk.pull();
  const done = { customerId: job.customer_id, date: TODAY, reminder: 'Done', complete: true };
  inBulk(firm, 5002, (write, n) =>
    n < 5001
      ? insertRow(write, reminderKind, done)
      : insertRow(write, commentKind, { workReportId: job.id, text: 'Last', writtenAt: 1 }),
  );
  expect((await desk.pull()).pieces).toContainEqual(expect.stringMatching(/^jobs\.1\./));
  await desk.expectWhole();
});
