import { MOST_TAKEN_PENCE } from '@pilotlight/sync-protocol/operations/doorstep-payments';
import { isRecent, moneyTakenLabel, stands } from '@pilotlight/sync-protocol/records/doorstep-payment';
import type { MoneyTaken } from '@pilotlight/sync-protocol/records/doorstep-payment';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { HeldJob } from '../../../data/jobs.ts';
import { readTypedPounds } from '../../../ui/form/typed-values.ts';

/** The form as it was typed, which is what its draft holds. */
export interface TypedPayment {
  amount: string;
  method: MoneyTaken['method'] | '';
  takenOn: Day;
}

export type Faults = Partial<Record<keyof TypedPayment, string>>;

/** Outside these, an amount is more likely a slip of the point than not. */
const USUAL_PENCE = { least: 10_00, most: 1500_00, mostForAnInstall: 15_000_00 };

export function readAmount(typed: string): number | undefined {
  const pence = readTypedPounds(typed.trim());
  return pence && pence <= MOST_TAKEN_PENCE ? pence : undefined;
}

/** The payment, or else what is wrong with each box. */
export function readPayment(typed: TypedPayment, today: Day): { taken?: MoneyTaken; faults: Faults } {
  const { method, takenOn } = typed;
  const amountPence = readAmount(typed.amount);
  const isInTime = isRecent(takenOn, today);
  if (amountPence && method && isInTime) return { taken: { amountPence, method, takenOn }, faults: {} };
  return {
    faults: {
      ...(!amountPence && {
        amount: `Type an amount such as 85.50, up to ${formatPounds(MOST_TAKEN_PENCE)}`,
      }),
      ...(!method && { method: 'Choose how it was paid' }),
      ...(!isInTime && { takenOn: 'Choose today, or a day in the last year' }),
    },
  };
}

function slipOfThePoint({ report }: HeldJob, pence: number): string | undefined {
  const { costOfWorkPence: cost, typeOfWork } = report;
  if (pence === cost) return undefined;
  if ([10, 100].some((times) => pence === cost * times || pence * times === cost))
    return `The job's cost is ${formatPounds(cost)}. Check the decimal point.`;
  if (pence < USUAL_PENCE.least) return 'That is very little. Check the decimal point.';
  const most = Math.max(cost, typeOfWork === 'Install' ? USUAL_PENCE.mostForAnInstall : USUAL_PENCE.most);
  return pence > most ? 'That is a lot for this job. Check the decimal point.' : undefined;
}

/** What to ask before it is saved. A call-out can repeat a booked job, so the customer's other jobs count on the same day. */
export function doubtsAbout(job: HeldJob, taken: MoneyTaken, nameOf: (userId: number) => string): string[] {
  const repeats = job.pack.doorstepPayments
    .filter((each) => stands(each) && each.amountPence === taken.amountPence)
    .flatMap((each) => {
      const isHere = each.workReportUid === job.report.uid;
      if (!isHere && each.takenOn !== taken.takenOn) return [];
      return `${nameOf(each.authorId)} has already recorded ${moneyTakenLabel(each)}${isHere ? '' : ", on another of this customer's jobs"}.`;
    });
  return [...new Set(repeats), slipOfThePoint(job, taken.amountPence) ?? []].flat();
}
