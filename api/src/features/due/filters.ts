import { choice } from '@pilotlight/sync-protocol/records/fields';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import * as z from 'zod';
import { dayText } from '../dates.ts';
import { readFlag } from '../lists/filter-values.ts';
import { switchParameter } from '../lists/parameters.ts';
import { idText, optionalParam } from '../rest.ts';
import type { DueQuery } from './queries.ts';

export const dueFilters = z.strictObject({
  from: optionalParam(dayText).describe('Leave it out to include all that is overdue'),
  to: optionalParam(dayText).describe('The last due date to include'),
  kind: optionalParam(choice(DUE_KINDS)),
  booked: switchParameter('Only work that a job to come does, or does not, cover').optional(),
  customer_id: optionalParam(idText).describe("Only this customer's"),
  account_id: optionalParam(idText).describe("Only that of this account's homes"),
});

export function dueQueryOf(filters: z.infer<typeof dueFilters>, today: Day): DueQuery {
  const { from, to, kind, booked, customer_id: customerId, account_id: accountId } = filters;
  const customerIds = customerId === undefined ? undefined : [customerId];
  return { today, from, to, kind, booked: booked ? readFlag(booked) : undefined, customerIds, accountId };
}
