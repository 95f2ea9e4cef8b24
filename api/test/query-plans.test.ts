import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { finishedInstall, logCallOut } from './follow-up.ts';
import { openFirm, TODAY } from './open-firm.ts';
import { operationBy, pullerFor, pushAs, uploadAs } from './operations.ts';
import { requestOf, setScene, statusOf } from './permission-row.ts';
import type { Scene } from './permission-row.ts';
import { ROWS } from './permission-table.ts';
import { picture } from './pictures.ts';

// These run on the main thread, where one scan stalls every phone. The lists have their own test beside them.
// SQLite is given no statistics, so it plans for a firm of one customer as it does for the largest.

/** They do not grow with the number of customers or jobs. */
const SMALL_TABLES = [
  'users',
  'devices',
  'push_subscriptions',
  'parts',
  'firm',
  'bank_holiday_changes',
  'customers_to_index',
];

let scene: Scene;
beforeAll(async () => {
  scene = await setScene(await openFirm());
});
afterAll(() => scene.firm.close());

/** Each step that reads a whole table, among all that the server runs for `act` and the pokes that follow. */
async function scansBehind(act: () => unknown) {
  const client = scene.firm.store.db.$client;
  const tables = client.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  const statement = Object.getPrototypeOf(client.prepare('select 1'));
  const spies = ['run', 'get', 'all', 'iterate'].map((method) => vi.spyOn(statement, method));
  let ran: { sql: string; values: unknown[] }[];
  try {
    await act();
    await nextTurn();
    ran = spies.flatMap(({ mock }) =>
      mock.calls.map((values, index) => ({ sql: (mock.contexts[index] as any).source, values })),
    );
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  const queries = ran.filter(({ sql }) => /^\s*(?:select|with|insert|update|delete)\b/i.test(sql));
  expect(queries).not.toEqual([]);

  return queries.flatMap(({ sql, values }) =>
    client
      .prepare<unknown[], { detail: string }>(`explain query plan ${sql}`)
      .all(...values)
      .filter(({ detail }) => {
        // To build an automatic index, or to find a maximum with no index, SQLite reads every row too.
        const table = /^(?:SCAN (\S+)(?! VIRTUAL)(?: |$)|SEARCH (\S+)(?:$| USING AUTOMATIC))/
          .exec(detail)
          ?.slice(1)
          .join('');
        return tables.includes(table) && !SMALL_TABLES.includes(table!);
      })
      .map(({ detail }) => `${detail}: ${sql}`),
  );
}

/** Every route that the permission table opens to an engineer. Deletions come last, since the scene is shared. */
const ENGINEERS_CALLS = ROWS.filter(([, statuses]) => statuses[2] < 300 && statuses[0] === 401).toSorted(
  (a, b) => Number(a[0].startsWith('DELETE')) - Number(b[0].startsWith('DELETE')),
);

test.each(ENGINEERS_CALLS.map((row) => [row[0], row] as const))(
  'for an engineer, %s scans no whole table',
  async (_route, row) => {
    const { firm } = scene;
    const request = await requestOf(row, scene);
    const call = async () => expect(await statusOf(firm, firm.erin, request)).toBeLessThan(300);
    expect(await scansBehind(call)).toEqual([]);
  },
);

test.each(['erin', 'femi', 'admin'] as const)("%s's pull scans no whole table", async (who) => {
  const device = { id: randomUUID(), key: randomUUID(), name: 'Phone', waiting: 0 };
  const other = await scene.firm.addCustomer();
  const pull = () => pullerFor(scene.firm[who]).pull({ device, opened: [other.uid] });
  expect(await scansBehind(pull)).toEqual([]);
});

test('a push of comments and photos, applied or parked, scans no whole table', async () => {
  const { erin, femi } = scene.firm;
  const onTheJob = {
    workReportUid: scene.job.uid,
    text: 'Flue checked',
    description: '',
    fileName: 'flue.jpg',
  };
  const [comment, photo] = ['add-comment', 'add-image'].map((name) => operationBy(erin, name, onTheJob));
  const correction = { uid: comment!.args.uid, text: 'Flue sound', from: { text: onTheJob.text } };
  const push = async () => {
    const results = [
      ...(await uploadAs(erin, photo!, await picture())).body.results,
      ...(await pushAs(erin, comment!, operationBy(erin, 'edit-comment', correction))),
      ...(await pushAs(erin, operationBy(erin, 'delete-image', { uid: photo!.args.uid }))),
      ...(await pushAs(femi, operationBy(femi, 'add-comment', onTheJob))),
    ];
    expect(results.map(({ outcome }) => outcome)).toEqual([
      'applied',
      'applied',
      'applied',
      'applied',
      'parked',
    ]);
  };
  expect(await scansBehind(push)).toEqual([]);
});

test("the office's booking, reading, editing and deleting of a job scans no whole table", async () => {
  const { admin, erin } = scene.firm;
  const work = async () => {
    const { id, customer_id } = await scene.firm.addJob({ appuser_id: erin.id });
    const answers = [
      await admin.get(`/api/items/${id}`),
      await admin.get(`/api/customer/${customer_id}`),
      await admin.get(`/api/reminder/${customer_id}`),
      await admin.put(`/api/items/${id}`, { dateWorkCarriedOut: TODAY, dateWorkEnd: '2026-07-03' }),
      await admin.put(`/api/customer/${customer_id}`, { lastName: 'Birch' }),
      await admin.delete(`/api/items/${id}`),
      await admin.delete(`/api/customer/${customer_id}`),
    ];
    expect(answers.filter(({ status }) => status >= 300)).toEqual([]);
  };
  expect(await scansBehind(work)).toEqual([]);
});

test("the office's ticks on an install and a call-out scan no whole table", async () => {
  const { firm } = scene;
  const { job } = await finishedInstall(firm);
  const { id } = logCallOut(firm, job);
  const work = async () => {
    const answers = [
      await firm.admin.post('/api/installs/tick', { item_id: job.id, warranty: 'done' }),
      await firm.admin.put(`/api/followUp/callOuts/${id}`, { seen: 1 }),
      await firm.admin.delete(`/api/items/${job.id}`),
    ];
    expect(answers.filter(({ status }) => status >= 300)).toEqual([]);
  };
  expect(await scansBehind(work)).toEqual([]);
});

test.each([
  ['visits_by_work_report', 'pull'],
  ['stamps_by_sequence', 'poke'],
])('without the index %s, the check sees the scan behind a %s', async (index) => {
  const { store, admin, erin } = scene.firm;
  const client = store.db.$client;
  const create = client
    .prepare<[string], string>('select sql from sqlite_schema where name = ?')
    .pluck()
    .get(index)!;
  client.exec(`drop index ${index}`);
  const scans = await scansBehind(async () => {
    await admin.put(`/api/items/${scene.job.id}`, { comments: index });
    await pullerFor(erin).pull();
  }).finally(() => client.exec(create));
  expect(scans).not.toEqual([]);
});
