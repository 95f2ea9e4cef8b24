import type { Customer } from '../records/customer.ts';

export function fullName(customer: Pick<Customer, 'title' | 'firstName' | 'lastName'>): string {
  return [customer.title, customer.firstName, customer.lastName].filter(Boolean).join(' ');
}

export function oneLineAddress({ address, postcode }: Pick<Customer, 'address' | 'postcode'>): string {
  return [...address.split('\n'), postcode]
    .map((line) => line.trim().replace(/,$/, ''))
    .filter(Boolean)
    .join(', ');
}

/** A home among others. One with no address goes by who lives there. */
export function addressOrName(
  customer: Pick<Customer, 'address' | 'postcode' | 'title' | 'firstName' | 'lastName'>,
): string {
  return oneLineAddress(customer) || fullName(customer);
}
