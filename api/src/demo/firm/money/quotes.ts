import { WAYS_TO_ACCEPT } from '@pilotlight/sync-protocol/records/quote';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { createQuote, reviseQuote, updateQuote } from '../../../features/quotes/drafts.ts';
import { sendQuote } from '../../../features/quotes/send.ts';
import { quoteKind } from '../../../store/quote-records.ts';
import { customerKind } from '../../../store/records.ts';
import type { Write } from '../../../store/write.ts';
import { boilerOf } from '../boilers.ts';
import { seededDice } from '../dice.ts';
import type { Dice } from '../dice.ts';
import { inventStory } from '../jobs.ts';
import type { Agenda } from './agenda.ts';
import { USUAL_VAT_RATE } from './billing.ts';
import { depositFor, takeDeposit } from './deposits.ts';
import { sendRoutinely } from './routine.ts';
import type { Offer } from './routine.ts';
import { largerJobsFrom, linesOf } from './work.ts';
import type { Work } from './work.ts';

/** From a quote to its job, which falls after the fortnight in which they may cancel. */
const LEAD_DAYS = { least: 26, most: 35 };
const LOST_CHANCE = 0.7;
/** Deposits go through the commands, so only the latest few installs have one. */
const DEPOSITS = 6;
const REASONS = ['Found it cheaper elsewhere', 'Leaving it until next year', 'Selling the house', ''];
const DISCOUNT = {
  description: 'Discount, as agreed',
  quantity: 1,
  unitPricePence: -15_000,
  vatRate: USUAL_VAT_RATE,
} as const;

function offerFor({ db }: Write, work: Work): Offer {
  const { customerId, typeOfWork, words: summary } = work;
  return {
    customerId,
    accountId: customerKind.get(db, customerId).accountId,
    typeOfWork,
    summary,
    lines: linesOf(db, work),
  };
}

function newBoilerFor(write: Write, dice: Dice, customerId: number): Offer {
  const { fields } = inventStory(dice, 'Install', boilerOf(customerId));
  const { workCarriedOut: words = '', costOfWorkPence: costPence = 0 } = fields;
  return offerFor(write, { customerId, typeOfWork: 'Install', words, costPence });
}

/** One is waiting, one has been revised, and one is still being written. */
function addOpenQuotes(write: Write, agenda: Agenda, invent: () => Offer): void {
  agenda.on(addDays(write.today, -19), (then) => {
    const id = createQuote(then, invent());
    sendQuote(then, id);
    agenda.on(addDays(then.today, 4), (later) => {
      const revision = reviseQuote(later, id);
      updateQuote(later, revision, { lines: [...quoteKind.get(later.db, id).lines, DISCOUNT] });
      sendQuote(later, revision);
    });
  });
  agenda.on(addDays(write.today, -6), (then) => sendQuote(then, createQuote(then, invent())));
  createQuote(write, invent());
}

/** Each larger job was quoted for, and other quotes came to nothing. Gives the jobs that are to have a deposit. */
export function planQuotes(
  write: Write,
  agenda: Agenda,
  { openedOn, customers }: { openedOn: Day; customers: number },
): Set<number> {
  const { db, today } = write;
  const dice = seededDice('quotes');
  const invent = (): Offer => newBoilerFor(write, dice, dice.between(1, customers));
  // Any earlier, and its quote would have been sent before the books were opened.
  const jobs = largerJobsFrom(db, addDays(openedOn, LEAD_DAYS.most));
  const withDeposit = new Set(
    jobs
      .filter(
        (job) => job.typeOfWork === 'Install' && customerKind.get(db, job.customerId).accountId === null,
      )
      .slice(-DEPOSITS)
      .map((job) => job.id),
  );

  for (const job of jobs) {
    const sentOn = addDays(job.day, -dice.between(LEAD_DAYS.least, LEAD_DAYS.most));
    agenda.numbered(sentOn, 'quote', (then, number) => {
      const acceptedOn = addDays(then.today, dice.between(0, 5));
      const depositPence = withDeposit.has(job.id) ? depositFor(job.costPence) : 0;
      const acceptedBy = fullName(customerKind.get(db, job.customerId));
      const answer = {
        acceptedOn,
        acceptedBy,
        acceptedHow: dice.pickEarly(WAYS_TO_ACCEPT),
        workReportId: job.id,
      };
      const quoteId = sendRoutinely(
        then,
        { ...offerFor(then, job), depositPence },
        { ...answer, number, state: 'accepted' },
      );
      if (depositPence > 0) takeDeposit(agenda, { quoteId, workReportId: job.id, acceptedOn });
    });
    if (dice.chance(LOST_CHANCE))
      agenda.numbered(addDays(sentOn, dice.between(0, 20)), 'quote', (then, number) => {
        const declinedOn = addDays(then.today, dice.between(2, 20));
        const isDeclined = declinedOn < today && dice.chance(0.6);
        const offer =
          job.typeOfWork === 'Install'
            ? invent()
            : offerFor(then, { ...job, customerId: dice.between(1, customers) });
        const refusal = { state: 'declined', declinedOn, declineReason: dice.pick(REASONS) } as const;
        sendRoutinely(then, offer, { number, ...(isDeclined && refusal) });
      });
  }
  addOpenQuotes(write, agenda, invent);
  return withDeposit;
}
