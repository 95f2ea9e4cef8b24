import { randomUUID } from 'node:crypto';
import type { DoorstepPayment } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { addDays, daysBetween } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { numberAfter } from '@pilotlight/sync-protocol/rules/number-series';
import { draftFromJobs } from '../../../features/invoices/from-jobs.ts';
import { nextNumber, storeNextNumber } from '../../../features/invoices/numbers.ts';
import { unchargedJobKind } from '../../../store/money-records.ts';
import type { Write } from '../../../store/write.ts';
import { AGENTS } from '../agents.ts';
import { seededDice } from '../dice.ts';
import { openAgenda } from './agenda.ts';
import { billTheRest } from './deposits.ts';
import { isCovered, jobsFinishedOn, linesOf } from './finished-jobs.ts';
import type { FinishedJob } from './finished-jobs.ts';
import { inventPayers } from './payers.ts';
import { planQuotes } from './quotes.ts';
import { issueRoutinely } from './routine.ts';

/** An agent is billed for this many jobs at once, or for fewer when the first has waited too long. */
const AGENTS_JOBS = 4;
const AGENTS_WAIT_DAYS = 21;
const DAYS_TO_INVOICE = [1, 1, 0, 1, 2];
const DRAFTS = 3;

interface BookOptions {
  openedOn: Day;
  customers: number;
  onProgress: (line: string) => void;
}

interface Bill {
  jobs: [FinishedJob, ...FinishedJob[]];
  taken?: DoorstepPayment;
}

/** Quotes for and invoices the jobs from `openedOn` until yesterday, and has them paid. The latest are left for a visitor to invoice. */
export function keepBooks(write: Write, { openedOn, customers, onProgress }: BookOptions): void {
  const { db } = write;
  const dice = seededDice('books');
  const agenda = openAgenda(write, openedOn);
  const payers = inventPayers(agenda, write.today);
  const withDeposit = planQuotes(write, agenda, { openedOn, customers });
  const gathered = new Map<number | null, Bill['jobs']>();
  const waiting = new Set<Bill>();
  const byDay = new Map<Day, Bill[]>();

  function issue(then: Write, bills: Bill[]): void {
    let number = nextNumber(db, 'invoice');
    for (const bill of bills) {
      const [{ customerId, accountId }] = bill.jobs;
      const isOneHome = bill.jobs.every((job) => job.customerId === customerId);
      const lines = bill.jobs.flatMap((job) =>
        linesOf(db, job).map((line) => ({ ...line, workReportId: job.id, depositLineId: null })),
      );
      const invoice = issueRoutinely(
        then,
        { customerId: isOneHome ? customerId : null, accountId, lines },
        number,
      );
      payers.bill(then, invoice, bill.taken);
      waiting.delete(bill);
      number = numberAfter(number);
    }
    storeNextNumber(then, 'invoice', number);
  }

  function billSoon({ today }: Write, bill: Bill): void {
    const day = addDays(today, dice.pick(DAYS_TO_INVOICE));
    waiting.add(bill);
    if (byDay.get(day)?.push(bill)) return;
    byDay.set(day, [bill]);
    agenda.on(day, (then) => issue(then, byDay.get(day)?.splice(0) ?? []));
  }

  function gather(then: Write, job: FinishedJob): void {
    const earlier = gathered.get(job.accountId);
    const jobs: Bill['jobs'] = earlier ? [...earlier, job] : [job];
    gathered.set(job.accountId, jobs);
    if (jobs.length < AGENTS_JOBS && daysBetween(jobs[0].day, job.day) < AGENTS_WAIT_DAYS) return;
    gathered.delete(job.accountId);
    billSoon(then, { jobs });
  }

  function charge(then: Write, job: FinishedJob): void {
    const { id: workReportId, engineerId: authorId, costPence: amountPence } = job;
    if (isCovered(job)) unchargedJobKind.insert(db, { uid: randomUUID(), workReportId, reason: 'plan' });
    else if (withDeposit.has(job.id)) billTheRest(agenda, job);
    else if (AGENTS.some(({ name }) => name === job.accountName)) gather(then, job);
    else if (job.accountId !== null) billSoon(then, { jobs: [job] });
    else
      billSoon(then, {
        jobs: [job],
        taken: payers.askOnDoorstep(then, { workReportId, authorId, amountPence }),
      });
  }

  agenda.liveThrough((then) => {
    for (const job of jobsFinishedOn(db, then.today)) charge(then, job);
    onProgress(
      `Days of invoices: ${daysBetween(openedOn, then.today) + 1} of ${daysBetween(openedOn, write.today)}`,
    );
  });
  payers.settle(write);
  for (const { jobs } of [...waiting].slice(0, Math.min(DRAFTS, waiting.size / 2)))
    draftFromJobs(
      write,
      jobs.map(({ id }) => id),
    );
}
