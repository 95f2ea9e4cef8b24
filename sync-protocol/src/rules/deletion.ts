// The server refuses in these words, and a form says them before it would ask.

export const CUSTOMER_HAS_JOBS = 'Customer has associated work report(s), so cannot be deleted';

export function hasInvoice(holder: string, { number }: { number: string | null }): string {
  return number
    ? `${holder} has an invoice (${number}), so cannot be deleted`
    : `${holder} has a draft invoice. Discard that first`;
}

export function hasDocument(holder: 'Customer' | 'Work report', { number }: { number: string }): string {
  return `${holder} has an issued document (${number}), so cannot be deleted`;
}

export const HAS_DOORSTEP_PAYMENT =
  'Work report has a payment taken on the doorstep, so cannot be deleted until that is reversed';
