import type { AccountDetails } from '../records/account.ts';
import type { Customer } from '../records/customer.ts';

// A customer's four landlord fields are their account's, under other names.

export const LANDLORD_FIELDS = ['landlordName', 'landlordAddress', 'landlordPhone', 'landlordEmail'] as const;

export type Landlord = Pick<Customer, (typeof LANDLORD_FIELDS)[number]>;

export function asLandlord(account: AccountDetails | null | undefined): Landlord {
  const { name = '', address = '', phone = '', email = '' } = account ?? {};
  return { landlordName: name, landlordAddress: address, landlordPhone: phone, landlordEmail: email };
}

export function asAccount(landlord: Landlord): AccountDetails {
  const {
    landlordName: name,
    landlordAddress: address,
    landlordPhone: phone,
    landlordEmail: email,
  } = landlord;
  return { name, address, phone, email };
}

export function isSameLandlord(one: Landlord, other: Landlord): boolean {
  return LANDLORD_FIELDS.every((field) => one[field] === other[field]);
}

export function accountName({ name, email, phone, address }: AccountDetails): string {
  return name || email || phone || address.split('\n')[0] || 'Unnamed account';
}
