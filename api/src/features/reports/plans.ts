import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { foldText } from '@pilotlight/sync-protocol/rules/folding';
import { share } from '@pilotlight/sync-protocol/rules/vat';
import { and, count, desc, eq, isNull, ne, or } from 'drizzle-orm';
import { customers } from '../../store/tables/customers.ts';
import type { Measure } from './facts.ts';

const PAYMENTS_A_YEAR: Record<Customer['serviceCarePayFreq'], number> = {
  '': 0,
  Weekly: 52,
  Monthly: 12,
  Quarterly: 4,
  Yearly: 1,
};

/** As they stand today, whatever the period. */
export const plans: Measure = (db) => {
  const { serviceCareLevel: level, serviceCarePayFreq: often, serviceCarePaymentPence: pence } = customers;
  const terms = db
    .select({ level, often, pence, homes: count() })
    .from(customers)
    .where(
      and(
        eq(customers.currentCustomer, true),
        isNull(customers.forgottenOn),
        or(ne(level, ''), ne(often, '')),
      ),
    )
    .groupBy(level, often, pence)
    .orderBy(desc(count()), level)
    .all();
  // A plan's name is typed, so "gold" is counted with "Gold".
  return [...Map.groupBy(terms, (each) => foldText(each.level)).values()].flatMap((alike) =>
    alike.map((each) => {
      const monthlyPence = share(each.pence, PAYMENTS_A_YEAR[each.often], 12);
      const sums = {
        monthly: monthlyPence * each.homes,
        customers: each.homes,
        unpriced: monthlyPence === 0 ? each.homes : 0,
      };
      return { plan: alike[0]?.level, sums };
    }),
  );
};
