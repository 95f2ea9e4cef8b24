import { payerOf } from '@pilotlight/sync-protocol/records/invoice';
import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import { REST_DAYS } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { SkipReason } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { Db } from '../../store/database.ts';
import { chaseFacts, overdueInvoices, owedAfterCredit } from '../messages/letters/chase.ts';
import type { Overdue } from '../messages/letters/chase.ts';
import { formerOccupant } from '../messages/letters/former-occupant.ts';
import type { AsOf } from '../messages/letters/letter.ts';
import { pastChases, wentSince } from '../messages/past-queries.ts';
import { billedTo } from '../payments/queries.ts';
import { emailOf, hadAutomaticLately, hasAddress, payerKey, refuseTooMany } from './batch.ts';
import type { Batch } from './batch.ts';

/** After this many, an invoice needs a phone call. */
const MOST_AUTOMATIC = 3;
const DAYS_BETWEEN = 14;

const idsOf = (overdue: Overdue[]): number[] => overdue.map(({ id }) => id);

/** One email to each payer. */
function batchOf({ db, today }: AsOf, overdue: Overdue[]): Batch {
  const pastOf = pastChases(db, idsOf(overdue));
  const batch: Batch = { emails: [], skips: [] };
  for (const theirs of Map.groupBy(overdue, payerKey).values()) {
    const payer = payerOf(theirs[0] ?? { customerId: null, accountId: null });
    const skip = (skipped: Overdue[], reason: SkipReason): void => {
      for (const { number, balancePence, payerName: name } of skipped)
        batch.skips.push({ ...payer, name, reason, about: `${number}, ${formatPounds(balancePence)}` });
    };
    const {
      moved = [],
      chased = [],
      fresh = [],
    } = Object.groupBy(theirs, (invoice) => {
      if (formerOccupant(db, invoice, invoice)) return 'moved';
      return wentSince(pastOf(invoice.id), addDays(today, 1 - REST_DAYS.chase)) ? 'chased' : 'fresh';
    });
    skip(moved, 'former-occupant');
    skip(chased, 'chased');
    const { owedPence } = owedAfterCredit(db, payer, fresh);
    if (owedPence <= 0) skip(fresh, 'in-credit');
    else if (!hasAddress(db, payer)) skip(fresh, 'no-address');
    else {
      const about = `${counted(fresh.length, 'invoice')}, ${formatPounds(owedPence)}`;
      batch.emails.push(emailOf(db, { kind: 'chase', payer, facts: chaseFacts(db, payer, fresh), about }));
    }
  }
  return batch;
}

export interface ChasesAsked {
  today: Day;
  /** How late an invoice must be, at least. */
  daysOverdue: number;
  payer?: Payer;
}

export function askedChases(db: Db, { today, daysOverdue, payer }: ChasesAsked): Batch {
  const overdue = overdueInvoices(db, addDays(today, 1 - daysOverdue), payer && billedTo(payer));
  refuseTooMany(overdue.length, 'overdue invoices');
  return batchOf({ db, today }, overdue);
}

/** A chase that failed or was withdrawn counts, or it would be queued again within the hour. */
export function automaticChases(db: Db, { today, daysOverdue }: ChasesAsked): Batch {
  const overdue = overdueInvoices(db, addDays(today, 1 - daysOverdue));
  const pastOf = pastChases(db, idsOf(overdue));
  const isItsTurn = ({ id }: Overdue): boolean =>
    pastOf(id).length < MOST_AUTOMATIC && pastOf(id).every(({ day }) => day <= addDays(today, -DAYS_BETWEEN));
  const { emails } = batchOf({ db, today }, overdue.filter(isItsTurn));
  return { emails: emails.filter(({ matter }) => !hadAutomaticLately({ db, today }, matter)), skips: [] };
}
