import * as z from 'zod';
import { field } from './described.ts';
import { flag, identity, text } from './fields.ts';

/** A landlord or letting agent. One that was made from a customer's landlord fields may have no name. */
export const accountFields = z.object({
  name: field(text, 'Name'),
  address: field(text, 'Address'),
  phone: field(text, 'Phone', { kind: 'phone' }),
  email: field(text, 'Email', { kind: 'email' }),
  noReminders: field(flag, 'No reminders'),
});

export const accountSchema = accountFields.extend(identity);

export type AccountFields = z.infer<typeof accountFields>;
/** What a customer's landlord fields show, and what tells one account from another. */
export type AccountDetails = Omit<AccountFields, 'noReminders'>;
export type Account = z.infer<typeof accountSchema>;
