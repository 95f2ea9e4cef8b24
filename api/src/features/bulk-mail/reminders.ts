import { addressOrName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { addDays, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { dueWorkInWords } from '@pilotlight/sync-protocol/rules/due';
import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import { REST_DAYS } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { SkipReason } from '@pilotlight/sync-protocol/wire/bulk-mail';
import { reminderContact } from '@pilotlight/sync-protocol/wire/due';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import type { Db } from '../../store/database.ts';
import { dueItems, dueKeys } from '../due/queries.ts';
import type { DueKey, DueQuery } from '../due/queries.ts';
import type { AsOf } from '../messages/letters/letter.ts';
import { dueWork, reminderFacts } from '../messages/letters/reminder.ts';
import { pastReminders, wentSince } from '../messages/past-queries.ts';
import type { Past } from '../messages/past-queries.ts';
import { emailOf, hadAutomaticLately, payerKey, refuseTooMany } from './batch.ts';
import type { Batch } from './batch.ts';

export interface RemindersAsked {
  query: DueQuery;
  /** Of the rows that match, only these. */
  rows?: Omit<DueKey, 'dueDate'>[];
}

function whySkipped(item: DueItem, past: Past[], today: Day): SkipReason | undefined {
  if (item.bookedJobId !== null) return 'booked';
  if (item.noReminders) return 'opted-out';
  if (wentSince(past, addDays(today, 1 - REST_DAYS.reminder))) return 'reminded';
  return emailAddresses(reminderContact(item).email).length === 0 ? 'no-address' : undefined;
}

const customersIn = (keys: DueKey[]): number[] => [...new Set(keys.map(({ customerId }) => customerId))];

/** One email to each customer, and one list to each landlord or agent. */
function batchOf({ db, today }: AsOf, keys: DueKey[]): Batch {
  const pastOf = pastReminders(db, customersIn(keys));
  const judged = dueItems(db, { keys, today }).map((item) => ({
    item,
    reason: whySkipped(item, pastOf(item), today),
  }));
  const wanted = judged.flatMap(({ item, reason }) => (reason ? [] : item));
  const emails = [...Map.groupBy(wanted, payerKey).values()].flatMap((items) => {
    const [payer] = items;
    if (!payer) return [];
    const isOwnHome = payer.accountId === null;
    const what = isOwnHome
      ? dueWorkInWords([...new Set(items.map(({ kind }) => kind))])
      : counted(customersIn(items).length, 'home');
    const about = `${what}, ${items.length > 1 ? 'first ' : ''}due ${formatDay(payer.dueDate)}`;
    return emailOf(db, {
      kind: isOwnHome ? 'reminder' : 'homes-reminder',
      payer,
      facts: reminderFacts(items, today),
      about,
    });
  });
  const skips = judged.flatMap(({ item, reason }) => {
    const { customerId, accountId } = item;
    const about = accountId === null ? dueWork(item) : `${dueWork(item)} at ${addressOrName(item)}`;
    return reason ? { customerId, accountId, name: reminderContact(item).name, about, reason } : [];
  });
  return { emails, skips };
}

const rowKey = ({ customerId, kind, applianceId }: Omit<DueKey, 'dueDate'>): string =>
  `${customerId} ${kind} ${applianceId}`;

export function askedReminders(db: Db, { query, rows }: RemindersAsked): Batch {
  const ticked = rows && new Set(rows.map(rowKey));
  const keys = dueKeys(db, query).filter((key) => ticked?.has(rowKey(key)) ?? true);
  refuseTooMany(keys.length, 'due rows');
  return batchOf({ db, today: query.today }, keys);
}

/** Each due date gets one at most. One that failed or was withdrawn counts, and is left for a person to send. */
export function automaticReminders(db: Db, { today, weeksAhead }: { today: Day; weeksAhead: number }): Batch {
  const keys = dueKeys(db, { today, from: today, to: addDays(today, weeksAhead * 7) });
  const pastOf = pastReminders(db, customersIn(keys));
  const fresh = keys.filter((key) => !pastOf(key).some(({ dueDate }) => dueDate === key.dueDate));
  const { emails } = batchOf({ db, today }, fresh);
  return { emails: emails.filter(({ matter }) => !hadAutomaticLately({ db, today }, matter)), skips: [] };
}
