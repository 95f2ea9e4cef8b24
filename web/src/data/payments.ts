import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import type { Payment, PaymentFields } from '@pilotlight/sync-protocol/records/payment';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import {
  balanceRest,
  moveCreditRest,
  newPaymentRest,
  paymentRest,
  spreadPaymentRest,
  writeOffRest,
} from '@pilotlight/sync-protocol/wire/invoices';
import type { Balance } from '@pilotlight/sync-protocol/wire/invoices';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { writeEmail } from './emailing.ts';
import type { Once } from './invoices.ts';
import { officeDownload, officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

function pathOf({ customerId, accountId }: Payer): string {
  return accountId === null ? `/api/customer/${customerId}` : `/api/accounts/${accountId}`;
}

export function useBalance(payer: Payer): OfficeQuery<Balance> {
  return useOfficeQuery(`${pathOf(payer)}/balance`, (reply) => balanceRest.read(reply));
}

export function statementPdf(payer: Payer, period?: Params): Promise<Blob> {
  return officeDownload(withParams(`${pathOf(payer)}/statement`, period));
}

export function emailStatement(
  payer: Payer,
  { from = null, to = null }: Partial<Record<'from' | 'to', Day | null>> = {},
): void {
  const { customerId, accountId } = payer;
  writeEmail({
    title: 'Email a statement',
    ask: { kind: 'statement', customerId, accountId, periodFrom: from, periodTo: to },
    load: () => statementPdf(payer, { from, to }),
  });
}

async function enter(path: string, body: object, once?: Once): Promise<Payment> {
  return paymentRest.read(await officeWrite('POST', path, body, once));
}

export function recordPayment(invoiceIds: number[], fields: PaymentFields, once: Once): Promise<Payment> {
  return enter('/api/payments', spreadPaymentRest.write({ ...fields, invoiceIds }), once);
}

export function recordRefund(invoiceId: number, fields: PaymentFields, once: Once): Promise<Payment> {
  return enter(`/api/invoices/${invoiceId}/refunds`, newPaymentRest.write(fields), once);
}

export function writeOff(
  invoiceId: number,
  fields: Omit<PaymentFields, 'method'>,
  once: Once,
): Promise<Payment> {
  return enter(`/api/invoices/${invoiceId}/writeOffs`, writeOffRest.write(fields), once);
}

export function moveCredit({ fromId, toId }: { fromId: number; toId: number }): Promise<Payment> {
  return enter(`/api/invoices/${toId}/useCredit`, moveCreditRest.write({ invoiceId: fromId }));
}

export function reversePayment(id: number, reason: string): Promise<Payment> {
  return enter(`/api/payments/${id}/reverse`, { reason });
}
