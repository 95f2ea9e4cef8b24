import type { Db } from '../../../store/database.ts';
import { sellerOf } from '../../invoices/parties.ts';

/** Empty until Settings has the bank details. */
export function howToPay(db: Db, reference: string): string {
  const { bankAccountName, bankSortCode, bankAccountNumber } = sellerOf(db);
  if (!bankSortCode || !bankAccountNumber) return '';
  const lines = [
    'To pay by bank transfer:',
    bankAccountName && `Account name: ${bankAccountName}`,
    `Sort code: ${bankSortCode}`,
    `Account number: ${bankAccountNumber}`,
    `Reference: ${reference}`,
  ];
  return lines.filter(Boolean).join('\n');
}
