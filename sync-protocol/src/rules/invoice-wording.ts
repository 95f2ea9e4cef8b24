import type { InvoiceStatus, UnchargedReason } from '../records/invoice.ts';
import type { PaymentKind, PaymentMethod } from '../records/payment.ts';

export const STATUS_WORDS: Record<InvoiceStatus, string> = {
  draft: 'Draft',
  unpaid: 'Unpaid',
  overdue: 'Overdue',
  paid: 'Paid',
  overpaid: 'In credit',
  credited: 'Cancelled',
  'written-off': 'Written off',
};

export const METHOD_WORDS: Record<PaymentMethod, string> = {
  cash: 'Cash',
  card: 'Card',
  transfer: 'Bank transfer',
  cheque: 'Cheque',
  'direct-debit': 'Direct Debit',
};

export const PAYMENT_WORDS: Record<PaymentKind, string> = {
  payment: 'Payment',
  refund: 'Refund',
  'write-off': 'Write-off',
  'moved-credit': 'Credit moved',
};

/** Each follows "marked as". */
export const UNCHARGED_AS: Record<UnchargedReason, string> = {
  plan: 'covered by their plan',
  'no-charge': 'not charged for',
};
