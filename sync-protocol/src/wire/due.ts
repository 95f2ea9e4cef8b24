import * as z from 'zod';
import { customerSchema } from '../records/customer.ts';
import { choice, day, rowId } from '../records/fields.ts';
import { MESSAGE_STATES } from '../records/message.ts';
import { fullName } from '../rules/customer-wording.ts';
import { DUE_KINDS } from '../rules/due.ts';
import { restRecord } from './rest.ts';

/** One service or check that a customer is due, with what it takes to get in touch. */
export const dueItemSchema = customerSchema
  .pick({
    title: true,
    firstName: true,
    lastName: true,
    phone: true,
    email: true,
    address: true,
    postcode: true,
    accountId: true,
    landlordName: true,
    landlordAddress: true,
    landlordPhone: true,
    landlordEmail: true,
    serviceCareLevel: true,
  })
  .extend({
    customerId: rowId,
    kind: choice(DUE_KINDS),
    dueDate: day,
    serviceCare: z.boolean(),
    /** An unfinished job that covers it, and the day of that job's next visit. */
    bookedJobId: rowId.nullable(),
    bookedFor: day.nullable(),
    /** Null for a gas check, and for a boiler or fire that is not on record. */
    applianceId: rowId.nullable(),
    /** Which one it is, where the home has several of its type. */
    applianceName: z.string(),
    /** The home, or its account, has opted out. */
    noReminders: z.boolean(),
    /** The latest reminder of this work that has gone, may have, or is waiting to. */
    remindedOn: day.nullable(),
    reminderState: choice(MESSAGE_STATES).nullable(),
  });

const countsSchema = z.record(z.enum(DUE_KINDS), z.int());

export const dueMonthsSchema = z.object({
  overdue: countsSchema,
  /** Twelve, the first of which runs from today to the end of this month. */
  months: z.array(z.object({ from: day, to: day, counts: countsSchema })),
});

export const catchUpSchema = z.object({ customers: z.int() });

export type DueItem = z.infer<typeof dueItemSchema>;
export type DueMonths = z.infer<typeof dueMonthsSchema>;

export const dueItemRest = restRecord(dueItemSchema);

interface Contact {
  name: string;
  email: string;
  phone: string;
  isLandlord: boolean;
}

/** A reminder is marketing, which may not go to a tenant whose details came from their landlord. */
export function reminderContact(item: DueItem): Contact {
  const { landlordName: name, landlordEmail: email, landlordPhone: phone } = item;
  return item.accountId === null ? occupantOf(item) : { name, email, phone, isLandlord: true };
}

/** Who to ring or post to: the landlord for a gas check, where there is one, and otherwise the occupant. */
export function dueContact(item: DueItem): Contact {
  const landlord = reminderContact(item);
  return item.kind === 'gas-safety' && (landlord.name || landlord.email || landlord.phone)
    ? landlord
    : occupantOf(item);
}

function occupantOf(item: DueItem): Contact {
  return { name: fullName(item), email: item.email, phone: item.phone, isLandlord: false };
}
