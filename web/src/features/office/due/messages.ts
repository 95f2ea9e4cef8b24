import type { Firm } from '@pilotlight/sync-protocol/records/firm';
import { oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KIND_LABELS } from '@pilotlight/sync-protocol/rules/due';
import { phoneNumbers } from '@pilotlight/sync-protocol/rules/phone-numbers';
import { dueContact, reminderContact } from '@pilotlight/sync-protocol/wire/due';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import { mailLink, textLink } from '../../../ui/contact.tsx';

/** Links that open a ready-written email and text. Each is missing when there is nowhere to send it. */
export function messageLinks(
  item: DueItem,
  { firm, today }: { firm: Pick<Firm, 'name' | 'phone'> | undefined; today: Day },
): { email?: string; text?: string } {
  // Until the work is booked, a message about it is marketing.
  if (item.noReminders && !item.bookedFor) return {};
  const { name, email, phone, isLandlord } = (item.bookedFor ? dueContact : reminderContact)(item);
  const work = DUE_KIND_LABELS[item.kind];
  const address = oneLineAddress(item);
  const which = item.applianceName && ` (${item.applianceName})`;
  const what = `${isLandlord ? 'The' : 'Your'} ${work.toLowerCase()}${which}${address && ` at ${address}`}`;
  const due = `${what} ${item.dueDate < today ? 'was' : 'is'} due on ${formatDay(item.dueDate, 'd MMMM yyyy')}.`;
  const next = item.bookedFor
    ? `We are booked to visit on ${formatDay(item.bookedFor, 'cccc d MMMM')}.`
    : `Please reply${firm?.phone ? ` or ring us on ${firm.phone}` : ''} to book a time that suits you.`;
  const letter = [name ? `Dear ${name},` : 'Hello,', `${due} ${next}`, `Kind regards,\n${firm?.name ?? ''}`];
  const text = [name ? `Hello ${name}.` : 'Hello.', due, next, firm?.name].filter(Boolean).join(' ');
  const [number] = phoneNumbers(phone);
  return {
    email: email ? mailLink(email, { subject: `${work} due`, text: letter.join('\n\n') }) : undefined,
    text: number && textLink(number, text),
  };
}
