import { FOLLOW_UP_LISTS } from '@pilotlight/sync-protocol/wire/follow-up';
import { mayShareTable, READS_HEADER, readTables } from '@pilotlight/sync-protocol/wire/poke';
import { expect, test } from 'vitest';
import { watchWrites } from '../src/store/table-use.ts';
import { startFirm } from './firm.ts';
import { requestOf, setScene } from './permission-row.ts';
import { ROWS } from './permission-table.ts';

const OPEN_TO_ADMINS = ROWS.filter(([route, statuses]) => statuses[4] < 300 && !route.endsWith('/pokes'));
const READS = OPEN_TO_ADMINS.filter(([route]) => route.startsWith('GET'));
const WRITES = OPEN_TO_ADMINS.filter(([route]) => !route.startsWith('GET'));

/** One person would soon reach the limit on requests a minute. */
const WRITES_FOR_EACH_READER = 20;

const MORE_READS = [
  '/api/items?pag=true&sortBy=engineer',
  '/api/customer?pag=true&sortBy=lastName',
  '/api/due?pag=true&booked=true',
  ...Object.keys(FOLLOW_UP_LISTS).map((list) => `/api/followUp/${list}`),
];

test('whenever a write changes a reply, it has written one of the tables that the reply named', async () => {
  const firm = await startFirm();
  let scene = await setScene(firm);
  let reader = firm.admin;
  async function look(url: string) {
    const { headers, bytes } = await reader.get(url);
    return { url, text: String(bytes), reads: readTables(headers[READS_HEADER] ?? null) };
  }
  const urls = [...MORE_READS];
  for (const row of READS) {
    const { url } = await requestOf(row, scene);
    if ((await look(url)).reads !== 'any') urls.push(url);
  }

  const written = watchWrites(firm.store.db);
  const changeCount = () => firm.store.db.$client.prepare('select total_changes()').pluck().get();
  const outcomes = [];
  const lookAtAll = () => Promise.all(urls.map(look));
  let latest: Awaited<ReturnType<typeof lookAtAll>> = [];
  for (const [turn, row] of WRITES.entries()) {
    if (turn % WRITES_FOR_EACH_READER === 0) {
      reader = await firm.person(`Reader ${turn}`, ['admin']);
      latest = await lookAtAll();
      written();
    }
    const [before, changesBefore] = [latest, changeCount()];
    if (WRITES[turn - 1]?.[0].startsWith('DELETE')) scene = await setScene(firm);
    // Setting the request up can add records too, so both steps are checked.
    const { method, url, body } = await requestOf(row, scene);
    const [added, between] = [written(), changeCount() === changesBefore ? before : await lookAtAll()];
    await firm.admin.call(method, url, body);
    const [changed, after] = [written(), await lookAtAll()];
    latest = after;
    for (const [from, tables, to] of [
      [before, added, between],
      [between, changed, after],
    ] as const) {
      for (const [index, { text, reads }] of from.entries()) {
        const [differs, refreshed] = [text !== to[index]!.text, mayShareTable(reads, tables)];
        outcomes.push({ write: row[0], read: urls[index], differs, refreshed, named: tables !== 'any' });
      }
    }
  }

  expect(outcomes.filter(({ differs, refreshed }) => differs && !refreshed)).toEqual([]);
  // Neither of these would hold if every write, or every reply, had given up on naming its tables.
  expect(outcomes.filter(({ differs, named }) => differs && named).length).toBeGreaterThan(50);
  expect(outcomes.filter(({ refreshed }) => !refreshed).length).toBeGreaterThan(500);
});
