import { get as httpGet } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { Piscina } from 'piscina';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { openFirm } from '../../../test/open-firm.ts';
import type { TestFirm } from '../../../test/open-firm.ts';
import { watchWorkerRequests } from '../../../test/worker-requests.ts';
import type { Db } from '../../store/database.ts';
import { addSqlFunctions } from '../../store/sql-functions.ts';
import { databaseFile } from '../../store/store.ts';
import { transaction } from '../../store/write.ts';
import { READ_TASKS } from '../read-tasks.ts';

const CUSTOMERS = 5200;
const JOBS = 10_000;

let firm: TestFirm;
let address: string;
let watched: Db;
const statements: string[] = [];

beforeAll(async () => {
  firm = await openFirm();
  const upTo = (count: number) =>
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`;
  // Long comments make the export of jobs far larger than a socket's buffers.
  transaction(firm.store, () =>
    firm.store.db.$client.exec(`
      ${upTo(CUSTOMERS)} insert into customers (uid, last_name) select 'c' || i, 'Surname' || i from n;
      ${upTo(JOBS)} insert into work_reports (uid, customer_id, date_work_carried_out, date_work_end, comments)
      select 'w' || i, 1 + i % ${CUSTOMERS}, '2020-01-01', '2020-01-01', hex(zeroblob(1500)) from n`),
  );
  await firm.addJob({ customer_id: 1, appuser_id: firm.erin.id, typeOfWork: 'Install' });
  address = await firm.app.listen({ port: 0, host: '127.0.0.1' });

  const client = new Database(databaseFile(firm.dataDir), {
    readonly: true,
    verbose: (sql) => statements.push(String(sql)),
  });
  addSqlFunctions(client);
  watched = drizzle({ client, casing: 'snake_case' });
});
afterAll(() => {
  watched.$client.close();
  return firm.close();
});

test('a page holds 10 to 1,000 rows and an unpaged list 5,000, while the total counts them all', async () => {
  const sizes = {
    'pag=true': 50,
    'pag=true&size=0': 10,
    'pag=true&size=9999': 1000,
    'pag=false&size=10': 5000,
  };
  for (const [search, size] of Object.entries(sizes)) {
    const [rows, total] = (await firm.admin.get(`/api/customer?simple=true&${search}`)).body;
    expect([rows.length, total]).toEqual([size, CUSTOMERS]);
  }
});

async function download(url: string) {
  const headers = { authorization: `Bearer ${await firm.admin.token()}` };
  return new Promise<IncomingMessage>((resolve) =>
    httpGet(address + url, { headers, agent: false }, resolve),
  );
}

test('an export holds every match, past the limit of a list', async () => {
  const lines = (await text(await download('/api/customerCSV'))).trim().split('\r\n');
  expect(lines.slice(1).map((line) => Number.parseInt(line))).toEqual(
    Array.from({ length: CUSTOMERS }, (_, index) => index + 1),
  );
});

test('an export waits for a slow client without holding others up, and stops when the client leaves', async () => {
  const requests = watchWorkerRequests();
  const jobsRead = () =>
    requests().flatMap(({ task, input }: any) =>
      task === 'exportRows' && input.list === 'reports' ? input.ids : [],
    ).length;
  // Exports take turns a batch at a time, so these two give the stalled one the turns to finish, were it reading on.
  const exportOthers = async () => {
    for (const _ of [1, 2])
      expect(await text(await download('/api/customerCSV'))).toContain(`Surname${CUSTOMERS}`);
  };

  const stalled = await download('/api/itemCSV');
  await exportOthers();
  expect((await firm.admin.get('/api/itemnumb')).body).toBe(JOBS + 1);
  const readBeforeLeaving = jobsRead();
  expect(readBeforeLeaving).toBeLessThan(JOBS);

  stalled.destroy();
  const connections = () =>
    new Promise((resolve) => firm.app.server.getConnections((_error, count) => resolve(count)));
  await vi.waitFor(async () => expect(await connections()).toBe(0), { timeout: 60_000 });
  await exportOthers();
  expect(jobsRead()).toBeLessThan(JOBS);
});

test('an export is cancelled if the client leaves while its rows are being chosen', async () => {
  const run = vi.spyOn(Piscina.prototype, 'run').mockImplementationOnce(() => new Promise(() => {}));
  onTestFinished(() => run.mockRestore());
  const headers = { authorization: `Bearer ${await firm.admin.token()}` };
  const request = httpGet(`${address}/api/itemCSV`, { headers, agent: false }).on('error', () => {});
  const signal = await vi.waitUntil(() => run.mock.lastCall?.[1]?.signal, { timeout: 60_000 });
  expect(signal).toMatchObject({ aborted: false });
  request.destroy();
  await vi.waitFor(() => expect(signal).toMatchObject({ aborted: true }), { timeout: 60_000 });
});

/** Runs again, on a connection that reports its SQL, whatever the route asked its worker to do. */
async function scansBehind(url: string) {
  const requests = watchWorkerRequests();
  expect((await firm.admin.get(`/api/${url}`)).status).toBe(200);
  statements.length = 0;
  for (const { task, input } of requests())
    READ_TASKS[task as keyof typeof READ_TASKS](watched, input as never);
  const selects = statements.splice(0).filter((sql) => /^\s*(?:select|with)/.test(sql));
  expect(selects).not.toEqual([]);

  return selects.flatMap((sql) => {
    const plan = watched.$client
      .prepare<[], { detail: string }>(`explain query plan ${sql}`)
      .all()
      .map((step) => step.detail)
      // These hold only those who have been forgotten, and the jobs that have an order number.
      .filter((step) => !/INDEX (?:customers_forgotten|work_reports_by_order)$/.test(step));
    const sortsEverything = plan.includes('USE TEMP B-TREE FOR ORDER BY');
    // Two scans read little: a bare count, which only counts an index's pages, and a first page in index order.
    if (
      !sql.replace(/ where \S+ not in \([^)]*forgotten_on[^)]*\) order by/, '').includes(' where ') &&
      (sql.includes('count(*)') || (sql.includes(' limit ') && !sortsEverything))
    )
      return [];
    return plan.filter((step) =>
      /^SCAN (?:customers|work_reports|visits|comments|appliances|registrations|call_outs|invoices|invoice_lines|payments)\b|^SCAN documents\b(?! USING (?:COVERING )?INDEX documents_commissioning)|^SCAN customer_surnames$|^SCAN customer_search .*:$/.test(
        step,
      ),
    );
  });
}

test.each([
  'customer?pag=true',
  'customer?pag=true&serviceCarePayFreq=Monthly&currentCustomer=1&sortBy=serviceCarePayDay',
  'customer?pag=true&sortBy=lastName',
  'customer?pag=true&sortBy=lastName&sortDesc=true',
  'customer?pag=true&goCardless=1',
  'customer?pag=true&quicksearch=surname4321',
  'customer?pag=true&quicksearch=surname 12',
  'customer?pag=true&id=12',
  'items?pag=true',
  'items?pag=true&sortBy=dateWorkCarriedOut&sortDesc=true',
  'items?pag=true&typeOfWork=Install&sortBy=dateWorkCarriedOut&sortDesc=true',
  'items?dateWorkCarriedOut=2026-06-28to2026-07-04',
  'items?pag=true&dateWorkCarriedOut=2026-06-28to2026-07-04',
  'items?customer_id=1&sortBy=dateWorkCarriedOut&sortDesc=false',
  'items?pag=true&quicksearch=surname4321&sortBy=dateWorkCarriedOut&sortDesc=true',
  'items?pag=true&quicksearch=4321&bestFirst=true&sortBy=dateWorkCarriedOut&sortDesc=true',
  'due?customer_id=1',
  'customernumbcur',
  'items?pag=true&status=no-access',
  'followUp/toRebook',
  'followUp/toInvoice',
  'followUp/notCharged',
  'invoices?pag=true&status=draft',
  'invoices?pag=true&status=unpaid&sortBy=dueDate',
  'invoices?pag=true&status=overdue&customer_id=1',
  'invoices?pag=true&sortBy=date&sortDesc=true',
  'payments?pag=true&sortBy=date&sortDesc=true',
  'debtByAge',
  'debtByAge/payers',
  'followUp/installs',
  'followUp/installsDealtWith',
  'followUp/callOuts',
  'followUp/callOutsSeen',
  'followUp/duplicates?customer_id=4321',
  'installs?item_id=1',
  'dashboard',
  'search?q=4321',
  'search?q=07700 900 123',
  'search?q=gs7k3m9qxa4tpd',
  'customer?pag=true&quicksearch=surname 12&bestFirst=true&sortBy=lastName',
  'customer/similar?phone=07700900123',
  'calendarEvents/20260628',
])('%s scans no whole table', async (url) => {
  expect(await scansBehind(url)).toEqual([]);
});

test.each([
  'items?pag=true&invoiceNumber=x',
  'customer?pag=true&sortBy=email',
  'customer?pag=true&quicksearch=zz',
])('the check sees the scan behind %s', async (url) => {
  expect(await scansBehind(url)).not.toEqual([]);
});
