import { addressOrName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KIND_LABELS } from '@pilotlight/sync-protocol/rules/due';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import { dueItems, dueKeys } from '../../due/queries.ts';
import { cannotSend, longDay } from './letter.ts';
import type { Facts, ReadFacts } from './letter.ts';

export function dueWork({ kind, applianceName }: DueItem): string {
  return DUE_KIND_LABELS[kind] + (applianceName && ` (${applianceName})`);
}

function dueLines(items: DueItem[], today: Day): string {
  return items
    .map((item) => `${dueWork(item)}: ${item.dueDate < today ? 'was due' : 'due'} ${longDay(item.dueDate)}`)
    .join('\n');
}

/** For the due rows of one customer, or of one account's homes. */
export function reminderFacts(items: DueItem[], today: Day): Facts {
  const homes = [...Map.groupBy(items, ({ customerId }) => customerId).values()];
  const byHome = homes.flatMap((rows) =>
    rows[0] ? `${addressOrName(rows[0])}\n${dueLines(rows, today)}` : [],
  );
  const [first] = items;
  return {
    blanks:
      first?.accountId === null
        ? { address: oneLineAddress(first) || 'your home', due: dueLines(items, today) }
        : { due: byHome.join('\n\n') },
    topics: items.map(({ customerId, applianceId, kind, dueDate }) => ({
      customerId,
      recordId: applianceId,
      dueKind: kind,
      dueDate,
    })),
  };
}

/** Leaves out whatever has since been done, booked, opted out, or become somebody else's to arrange. */
export const stillDue: ReadFacts = ({ db, today }, { accountId, topics }) => {
  const named = Map.groupBy(topics, ({ customerId }) => customerId ?? 0);
  const keys = dueKeys(db, { today, customerIds: [...named.keys()] }).filter(
    ({ customerId, kind, dueDate, applianceId }) =>
      named
        .get(customerId)
        ?.some(
          (topic) =>
            topic.dueKind === kind &&
            topic.dueDate === dueDate &&
            (topic.recordId ?? applianceId) === applianceId,
        ),
  );
  const due = dueItems(db, { keys, today }).filter((item) => item.accountId === accountId);
  if (due.length === 0) throw cannotSend('The work is no longer due, or no longer theirs to arrange.');
  const wanted = due.filter(({ noReminders }) => !noReminders);
  if (wanted.length === 0) throw cannotSend('They have opted out of reminders.');
  const unbooked = wanted.filter(({ bookedJobId }) => bookedJobId === null);
  if (unbooked.length === 0) throw cannotSend('The work has been booked.');
  return reminderFacts(unbooked, today);
};
