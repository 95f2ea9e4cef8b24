import { randomUUID } from 'node:crypto';
import type { DoorstepPayment } from '@pilotlight/sync-protocol/records/doorstep-payment';
import type { PaymentMethod } from '@pilotlight/sync-protocol/records/payment';
import { addDays, daysBetween } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { settleInvoice } from '../../../features/payments/ledger.ts';
import { doorstepPaymentKind, userKind } from '../../../store/records.ts';
import type { Write } from '../../../store/write.ts';
import { seededDice } from '../dice.ts';
import type { Agenda } from './agenda.ts';
import { befall, MISHAPS } from './mishaps.ts';
import { payRoutinely } from './routine.ts';
import type { Issued } from './routine.ts';

const METHODS: PaymentMethod[] = ['transfer', 'card', 'transfer', 'card', 'cheque', 'cash', 'direct-debit'];
const DAYS_TO_PAY = [0, 1, 2, 3, 4, 6, 7, 9, 12, 14, 14, 16, 21, 28, 45];
/** Or a very large firm would have no more credit notes and bad debts than a small one. */
const MISHAP_CHANCE = 0.001;
const DOORSTEP_CHANCE = 0.2;
const MOST_ON_DOORSTEP_PENCE = 30_000;
const ACCOUNTS_PAY_DAY = '25';

/** How the firm's customers pay. */
export interface Payers {
  /** Gives the payment, if the householder paid their engineer. */
  askOnDoorstep(
    then: Write,
    owed: Pick<DoorstepPayment, 'workReportId' | 'authorId' | 'amountPence'>,
  ): DoorstepPayment | undefined;
  bill(then: Write, invoice: Issued, taken?: DoorstepPayment): void;
  /** Notes what is still owed, once the last day is over. */
  settle(write: Write): void;
}

export function inventPayers(agenda: Agenda, today: Day): Payers {
  const dice = seededDice('payers');
  const toBefall = [...MISHAPS];
  const unsettled = new Set<number>();
  const paymentRuns = new Map<string, [Issued, ...Issued[]]>();

  function pay(then: Write, paid: [Issued, ...Issued[]], method: PaymentMethod): void {
    payRoutinely(then, paid, { method, date: then.today });
    for (const { id } of paid) unsettled.delete(id);
  }

  /** A landlord or an agent pays once a month, and is in no hurry. */
  function billAccount(invoice: Issued): void {
    const day = addDays(invoice.date, dice.between(30, 55)).slice(0, -2) + ACCOUNTS_PAY_DAY;
    const key = `${invoice.accountId} ${day}`;
    if (paymentRuns.get(key)?.push(invoice)) return;
    const run: [Issued, ...Issued[]] = [invoice];
    paymentRuns.set(key, run);
    agenda.on(day, (then) => {
      pay(then, run, 'transfer');
      paymentRuns.delete(key);
    });
  }

  function billHouseholder(invoice: Issued): void {
    const isTime = toBefall[0] && daysBetween(invoice.date, today) <= toBefall[0].daysAgo;
    const story = isTime ? toBefall.shift() : dice.chance(MISHAP_CHANCE) && dice.pick(MISHAPS);
    if (story) return befall(agenda, invoice, story.mishap);
    const day = addDays(invoice.date, dice.pickEarly(DAYS_TO_PAY));
    agenda.on(day, (then) => pay(then, [invoice], dice.pickEarly(METHODS)));
  }

  return {
    askOnDoorstep({ db, today: takenOn }, owed) {
      if (owed.amountPence > MOST_ON_DOORSTEP_PENCE || !dice.chance(DOORSTEP_CHANCE)) return undefined;
      const method = dice.chance(0.75) ? 'card' : 'cash';
      return doorstepPaymentKind.insert(db, { ...owed, method, takenOn, uid: randomUUID() });
    },
    bill(then, invoice, taken) {
      if (taken) {
        const note = `Taken on the doorstep by ${userKind.get(then.db, taken.authorId).name}`;
        return payRoutinely(then, [invoice], {
          method: taken.method,
          date: taken.takenOn,
          doorstepUid: taken.uid,
          note,
        });
      }
      unsettled.add(invoice.id);
      return invoice.accountId === null ? billHouseholder(invoice) : billAccount(invoice);
    },
    settle(write) {
      for (const id of unsettled) settleInvoice(write, id);
    },
  };
}
