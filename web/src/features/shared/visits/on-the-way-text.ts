import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { mobileIn, textLink } from '../../../ui/contact.tsx';

type Recipient = Pick<Customer, 'title' | 'firstName' | 'lastName' | 'phone'>;

/** A link that opens a ready-written text for the engineer to send. A customer with no mobile has none. */
export function onTheWayText(
  { title, firstName, lastName, phone }: Recipient,
  from: { engineer: string; firm: string },
): string | undefined {
  const mobile = mobileIn(phone);
  // A last name by itself may be a company's.
  const hello = ['Hello', title && lastName ? `${title} ${lastName}` : firstName].filter(Boolean).join(' ');
  const sender = [from.engineer, from.firm].filter(Boolean).join(' from ');
  return mobile && textLink(mobile, `${hello}, this is ${sender}. I am on my way to you now.`);
}
