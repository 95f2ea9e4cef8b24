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
