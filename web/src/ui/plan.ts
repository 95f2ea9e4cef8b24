import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';

type PlanFields = Pick<
  Customer,
  'serviceCareLevel' | 'serviceCarePayFreq' | 'serviceCarePaymentPence' | 'boilersForLife'
>;

/** As "Gold" and "£12.50 monthly". Null for a customer with no plan. */
export function planOf(customer: PlanFields): { name: string; terms: string } | null {
  const { serviceCareLevel: level, serviceCarePayFreq: often, serviceCarePaymentPence: pence } = customer;
  const [name, ...terms] = [
    level || (often && 'Service care'),
    often && (pence > 0 ? `${formatPounds(pence)} ${often.toLowerCase()}` : often),
    customer.boilersForLife && 'Boilers For Life',
  ].filter(Boolean);
  return name ? { name, terms: terms.join(' · ') } : null;
}
