import assert from 'node:assert/strict';
import { FOLLOW_UP_LISTS } from '@pilotlight/sync-protocol/wire/follow-up';
import { LARGE_FIRM, USUAL_FIRM } from '../firms.ts';
import { sideBySide, timeMs } from '../measure.ts';
import { ratioRow, say } from '../scenario.ts';
import type { Row, Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';
import { SORTS, TEXT_FILTERS } from './list-requests.ts';
import { fieldEngineers, nth, openPhones, pullOneChangedPack } from './phone.ts';

const PAGE = 50;
const SAMPLE = 40;

async function prepare(firm: ServedFirm) {
  const spread = (count: number) => `id % ${Math.floor(count / SAMPLE)} = 7`;
  return {
    ...firm,
    thisWeek: (await firm.admin.get('/api/dashboard')).thisWeek as string,
    phones: await openPhones(firm, fieldEngineers(firm).slice(0, 9)),
    someCustomers: firm.select(`select * from customers where ${spread(firm.size.customers)}`),
    someJobs: firm.select(`select id from work_reports where ${spread(firm.size.jobs)}`),
  };
}

type Firm = Awaited<ReturnType<typeof prepare>>;

/** Makes one request and checks its reply. `turn` rises by one each time, for those that ask for a different row. */
interface Question {
  what: string;
  ask(firm: Firm, turn: number): Promise<unknown>;
}

async function firstPage({ admin }: Firm, url: string, expectedTotal?: number) {
  const [rows, total] = await admin.get(url);
  assert.equal(total, expectedTotal ?? total, url);
  assert.equal(rows.length, Math.min(total, PAGE), url);
  return rows as any[];
}

const pageOf = (what: string, url: string): Question => ({ what, ask: (firm) => firstPage(firm, url) });

const FEW_ROWS: Question[] = [
  {
    what: 'first page of customers, in the default order',
    ask: (firm) => firstPage(firm, '/api/customer?pag=true', firm.size.customers),
  },
  ...[false, true].map((descending): Question => ({
    what: `first page of customers, by surname from ${descending ? 'Z' : 'A'}`,
    ask: (firm) =>
      firstPage(firm, `/api/customer?pag=true&sortBy=lastName&sortDesc=${descending}`, firm.size.customers),
  })),
  {
    what: 'first page of work reports, in the default order',
    ask: (firm) =>
      firstPage(firm, '/api/items?pag=true&sortBy=dateWorkCarriedOut&sortDesc=true', firm.size.jobs),
  },
  {
    what: 'the inventory',
    ask: async ({ admin }) => assert.ok((await admin.get('/api/inventory')).length > 0),
  },
  {
    what: "first page of a week's jobs",
    ask: async (firm) =>
      assert.equal(
        (await firstPage(firm, `/api/items?pag=true&dateWorkCarriedOut=${firm.thisWeek}`)).length,
        PAGE,
      ),
  },
  {
    what: 'a search for one customer by surname and postcode',
    async ask(firm, turn) {
      const { id, last_name, postcode } = nth(firm.someCustomers, turn);
      const words = encodeURIComponent(`${last_name} ${postcode}`);
      const rows = await firstPage(firm, `/api/customer?pag=true&quicksearch=${words}`);
      assert.ok(rows.some((row) => row.id === id));
    },
  },
  {
    what: 'a job',
    async ask({ admin, someJobs }, turn) {
      const { id } = nth(someJobs, turn);
      assert.equal((await admin.get(`/api/items/${id}`))[0].id, id);
    },
  },
  {
    what: "an engineer's first pull",
    async ask({ phones }, turn) {
      const { pullPage, held } = nth(phones, turn);
      assert.equal((await pullPage({})).packs.length, Object.keys(held).length);
    },
  },
  {
    what: "an engineer's pull of one change",
    ask: ({ phones }, turn) => pullOneChangedPack(nth(phones, turn), turn),
  },
];

const MANY_ROWS: Record<string, Question[]> = {
  'broad or two-letter search': ['road', 'smith', '07700', 'sm', 'zq', 'j sm'].map((words) =>
    pageOf(`"${words}"`, `/api/customer?pag=true&quicksearch=${encodeURIComponent(words)}`),
  ),
  'text filter': TEXT_FILTERS.map(({ what, url }) => pageOf(what, url)),
  'sorted first page': SORTS.map(({ what, url, list }) => ({
    what,
    ask: (firm) => firstPage(firm, url, list === 'customers' ? firm.size.customers : firm.size.jobs),
  })),
  'due list request': [
    pageOf('its first page', '/api/due?pag=true'),
    pageOf('those not yet booked', '/api/due?pag=true&booked=0'),
    {
      what: 'its months',
      ask: async ({ admin }) => assert.equal((await admin.get('/api/due/months')).months.length, 12),
    },
  ],
  'dashboard request': [
    {
      what: 'the tiles',
      ask: async ({ admin, size }) =>
        assert.equal((await admin.get('/api/dashboard')).workReports, size.jobs),
    },
    pageOf(
      'monthly payers',
      '/api/customer?pag=true&serviceCarePayFreq=Monthly&currentCustomer=1&sortBy=serviceCarePayDay',
    ),
    { what: 'reminders', ask: async ({ admin }) => assert.ok((await admin.get('/api/reminder')).length > 0) },
    ...Object.keys(FOLLOW_UP_LISTS).map((list) => pageOf(list, `/api/followUp/${list}`)),
    pageOf('installs', '/api/items?pag=true&typeOfWork=Install&sortBy=dateWorkCarriedOut&sortDesc=true'),
    {
      what: "all of a week's jobs",
      async ask({ admin, thisWeek }) {
        const [rows, total] = await admin.get(`/api/items?dateWorkCarriedOut=${thisWeek}`);
        assert.equal(rows.length, total);
      },
    },
  ],
  'schedule request': [
    {
      what: 'today',
      ask: async ({ admin }) => assert.ok((await admin.get('/api/schedule')).visits.length > 0),
    },
    {
      what: 'the tray',
      ask: async ({ admin }) => assert.ok((await admin.get('/api/schedule/tray')).unassigned[1] > 0),
    },
    {
      what: 'three gaps',
      ask: async ({ admin }) =>
        assert.equal((await admin.get('/api/schedule/gaps?durationMinutes=90&customer_id=1')).length, 3),
    },
  ],
};

type Compare = (
  question: Question,
  rounds: Parameters<typeof sideBySide>[1],
) => Promise<{ question: Question; large: number; usual: number }>;

async function withBothFirms(measure: (compare: Compare) => Promise<Row[]>) {
  await using usualServer = await serveFirm(USUAL_FIRM);
  await using largeServer = await serveFirm(LARGE_FIRM);
  const [usual, large] = [await prepare(usualServer), await prepare(largeServer)];
  return await measure(async (question, rounds) => {
    const contender = (firm: Firm) => {
      let turn = 0;
      return () => timeMs(() => question.ask(firm, turn++));
    };
    return { question, ...(await sideBySide({ usual: contender(usual), large: contender(large) }, rounds)) };
  });
}

function rowOf(what: string, { large, usual }: { large: number; usual: number }, within: number) {
  return ratioRow(`Large firm: ${what}`, { oursMs: large, besideMs: usual, beside: 'usual firm', within });
}

/**
 * The worst of many short measurements is mostly the unluckiest.
 * So whichever looks worst is measured at length, until the worst is one that has been.
 */
async function worstOf(questions: Question[], compare: Compare) {
  const results = [];
  for (const question of questions)
    results.push({ ...(await compare(question, { runs: 3, warmUps: 0 })), isSettled: false });
  for (;;) {
    results.sort((a, b) => b.large / b.usual - a.large / a.usual);
    if (results[0]!.isSettled) return results;
    results[0] = { ...(await compare(results[0]!.question, { runs: 7 })), isSettled: true };
  }
}

export const fewRows: Scenario = {
  name: 'few-rows',
  run: () =>
    withBothFirms(async (compare) => {
      const rows = [];
      for (const question of FEW_ROWS)
        rows.push(rowOf(question.what, await compare(question, { runs: SAMPLE, warmUps: 10 }), 3));
      return rows;
    }),
};

export const manyRows: Scenario = {
  name: 'many-rows',
  run: () =>
    withBothFirms(async (compare) => {
      const rows = [];
      for (const [kind, questions] of Object.entries(MANY_ROWS)) {
        const results = await worstOf(questions, compare);
        for (const { question, large, usual } of results)
          say(`${(large / usual).toFixed(1)}x, ${Math.round(large)} ms: ${question.what}`);
        const worst = results[0]!;
        rows.push(rowOf(`the worst ${kind} of ${questions.length} (${worst.question.what})`, worst, 12));
      }
      return rows;
    }),
};
