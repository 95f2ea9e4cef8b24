import assert from 'node:assert/strict';
import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import { REPORTS } from '@pilotlight/sync-protocol/rules/reports';
import { REPORT_NAMES } from '@pilotlight/sync-protocol/wire/reports';
import type { Report, ReportName } from '@pilotlight/sync-protocol/wire/reports';
import { LARGE_BOOKS, USUAL_BOOKS } from '../firms.ts';
import { sideBySide, timeMs } from '../measure.ts';
import { peakRow, ratioRow, say } from '../scenario.ts';
import type { Row, Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';

const PAGE = 50;
const LEAST_INVOICES = { usual: 60_000, large: 600_000 };
const QUICK = { runs: 40, warmUps: 10 };
const SLOW = { runs: 7 };

const one = ({ select }: ServedFirm, query: string, ...values: unknown[]) =>
  Object.values<number>(select(query, ...values)[0])[0]!;

/** `check` compares the reply with the database, outside the time that is measured. */
interface Question {
  what: string;
  url: string;
  within: number;
  rounds: Parameters<typeof sideBySide>[1];
  check(reply: any, firm: ServedFirm): void;
}

const owed = (firm: ServedFirm) => one(firm, 'select sum(balance_pence) from open_balances') / 100;

const unpaidPage = (what: string, order: string): Question => ({
  what: `first page of unpaid invoices, ${what}`,
  url: `/api/invoices?pag=true&status=unpaid&${order}`,
  within: 3,
  rounds: QUICK,
  check([rows, total], firm) {
    assert.equal(total, one(firm, 'select count(*) from open_balances where balance_pence > 0'));
    assert.equal(rows.filter(({ balance }: any) => balance > 0).length, PAGE);
  },
});

/** For each report, one of its columns and another way to the total. A report by month is given its period. */
const TOTALS: Record<ReportName, [column: string, query: string]> = {
  money: [
    'invoiced',
    `select ((select sum(total_pence) from invoices where date between :from and :to)
      - (select total(total_pence) from credit_notes where date between :from and :to)) / 100`,
  ],
  jobs: [
    'jobs',
    "select count(*) from work_reports where status = 'done' and date_work_end between :from and :to",
  ],
  hours: [
    'timed',
    `select count(*) from visits where date_end between :from and :to and status <> 'on-site' and id in (
      select record_id from history where kind = 'visit' and changes ->> '$.status.to' = 'on-site')`,
  ],
  fixes: ['jobs', "select count(*) from visits where status = 'done' and date_end between :from and :to"],
  'no-access': [
    'noAccess',
    "select count(*) from visits where status = 'no-access' and date_end between :from and :to",
  ],
  quotes: ['won', "select count(*) from quotes where state = 'accepted' and sent_on between :from and :to"],
  plans: ['customers', "select count(*) from customers where current_customer and service_care_level <> ''"],
};

const report = (name: ReportName): Question => ({
  what: `the report ${REPORTS[name].title}`,
  url: `/api/reports/${name}`,
  within: 12,
  rounds: SLOW,
  check({ total, from, to, by }: Report, firm) {
    const [column, query] = TOTALS[name];
    assert.equal(total[column], one(firm, query, ...(by.month ? [{ from, to }] : [])), name);
  },
});

const QUESTIONS: Question[] = [
  unpaidPage('longest due first', 'sortBy=dueDate'),
  unpaidPage('newest first', 'sortBy=id&sortDesc=true'),
  {
    what: 'debt by age',
    url: '/api/debtByAge',
    within: 12,
    rounds: QUICK,
    check: ({ balance }, firm) => assert.equal(balance, owed(firm)),
  },
  {
    what: 'first page of debt by age, for each payer',
    url: '/api/debtByAge/payers?pag=true',
    within: 12,
    rounds: QUICK,
    check: ([rows]) => assert.equal(rows.length, PAGE),
  },
  ...REPORT_NAMES.map(report),
];

/** The longest period that may be asked for must fit in memory too. */
async function readEveryYear({ admin }: ServedFirm) {
  const from = shiftDay(dayAt(Date.now()), { years: -10, days: 1 });
  for (const name of ['money', 'hours'] as const) {
    const ms = await timeMs(() => admin.get(`/api/reports/${name}?from=${from}`));
    say(`${REPORTS[name].title}, for every year: ${Math.round(ms)} ms`);
  }
}

export const books: Scenario = {
  name: 'books',
  async run() {
    await using usual = await serveFirm(USUAL_BOOKS);
    await using large = await serveFirm(LARGE_BOOKS);
    const [few, many] = [usual, large].map((firm) => one(firm, 'select count(number) from invoices')) as [
      number,
      number,
    ];
    assert.ok(
      few >= LEAST_INVOICES.usual && many >= LEAST_INVOICES.large,
      `There are ${few} and ${many} invoices`,
    );
    const [beside, name] = [few, many].map((count) => `${count.toLocaleString('en-GB')} invoices`) as [
      string,
      string,
    ];

    const rows: Row[] = [];
    for (const question of QUESTIONS) {
      const { what, url, within, rounds } = question;
      for (const firm of [usual, large]) question.check(await firm.admin.get(url), firm);
      const timing = (firm: ServedFirm) => () => timeMs(() => firm.admin.get(url));
      const times = await sideBySide({ besideMs: timing(usual), oursMs: timing(large) }, rounds);
      rows.push(ratioRow(`${name}: ${what}`, { ...times, beside, within }));
    }
    await readEveryYear(large);
    return [...rows, peakRow(`${name}: peak memory through all of these`, await large.stopForPeakMb())];
  },
};
