import { randomUUID } from 'node:crypto';
import type { DoorstepPayment } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { addDays, daysBetween } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { draftFromJobs } from '../../../features/invoices/from-jobs.ts';
import type { Db } from '../../../store/database.ts';
import { unchargedJobKind } from '../../../store/money-records.ts';
import type { Write } from '../../../store/write.ts';
import { AGENTS, LAST_AGENTS_HOME } from '../agents.ts';
import { seededDice } from '../dice.ts';
import { openAgenda } from './agenda.ts';
import { billTheRest } from './deposits.ts';
import { inventPayers } from './payers.ts';
import { planQuotes } from './quotes.ts';
import { issueRoutinely } from './routine.ts';
import type { Draft } from './routine.ts';
import { isCovered, jobsFinishedOn, linesOf } from './work.ts';
import type { FinishedJob } from './work.ts';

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

function draftFor(db: Db, jobs: Bill['jobs']): Draft {
  const [{ customerId, accountId }] = jobs;
  const isOneHome = jobs.every((job) => job.customerId === customerId);
  const lines = jobs.flatMap((job) =>
    linesOf(db, job).map((line) => ({ ...line, workReportId: job.id, depositLineId: null })),
  );
  return { customerId: isOneHome ? customerId : null, accountId, lines };
}

/** The office's work from `openedOn` until yesterday. The latest jobs are left for a visitor to invoice. */
export function keepBooks(write: Write, { openedOn, customers, onProgress }: BookOptions): void {
  const { db } = write;
  const dice = seededDice('books');
  const agenda = openAgenda(write, openedOn);
  const payers = inventPayers(agenda, write.today);
  const withDeposit = planQuotes(write, agenda, { openedOn, customers });
  // In a larger firm they have only some of the homes, so billing those together would give each size its own shape.
  const agents = customers <= LAST_AGENTS_HOME ? AGENTS : [];
  const gathered = new Map<number | null, Bill['jobs']>();
  const waiting = new Set<Bill>();

  function billSoon({ today }: Write, bill: Bill): void {
    waiting.add(bill);
    agenda.numbered(addDays(today, dice.pick(DAYS_TO_INVOICE)), 'invoice', (then, number) => {
      payers.bill(then, issueRoutinely(then, draftFor(db, bill.jobs), number), bill.taken);
      waiting.delete(bill);
    });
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
    const { id: workReportId, engineerId: authorId } = job;
    const amountPence = linesOf(db, job).reduce((sum, line) => sum + line.unitPricePence, 0);
    if (isCovered(job)) unchargedJobKind.insert(db, { uid: randomUUID(), workReportId, reason: 'plan' });
    else if (withDeposit.has(job.id)) billTheRest(agenda, job);
    else if (agents.some(({ name }) => name === job.accountName)) gather(then, job);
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
