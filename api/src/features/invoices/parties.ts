import type { InvoicedJob, Parties, Payer, Seller } from '@pilotlight/sync-protocol/records/invoice';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Db } from '../../store/database.ts';
import { accountKind, customerKind, firmKind, workReportKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';

// Who an invoice is from, to and about, as they stand today.

export function sellerOf(db: Db): Seller {
  const firm = firmKind.get(db, FIRM_ID);
  const { name, address, phone, email, gasSafeNumber, vatNumber, companyNumber, registeredOffice } = firm;
  const { bankAccountName, bankSortCode, bankAccountNumber } = firm;
  const bank = { bankAccountName, bankSortCode, bankAccountNumber };
  return { name, address, phone, email, gasSafeNumber, vatNumber, companyNumber, registeredOffice, ...bank };
}

export function payerDetails(
  db: Db,
  { customerId, accountId }: Payer,
): Pick<Parties, 'payerName' | 'payerAddress' | 'payerEmail'> {
  if (accountId !== null) {
    const { name, address, email } = accountKind.get(db, accountId);
    return { payerName: name, payerAddress: address, payerEmail: email };
  }
  const customer = customerKind.get(db, customerId ?? 0);
  const payerAddress = customer.address && [customer.address, customer.postcode].filter(Boolean).join('\n');
  return { payerName: fullName(customer), payerAddress, payerEmail: customer.email };
}

export function jobIdsIn(lines: { workReportId: number | null }[]): number[] {
  return [...new Set(lines.flatMap(({ workReportId }) => workReportId ?? []))];
}

function invoicedJob(db: Db, workReportId: number): InvoicedJob {
  const { customerId, orderNumber, dateWorkEnd: date } = workReportKind.get(db, workReportId);
  return { workReportId, address: oneLineAddress(customerKind.get(db, customerId)), orderNumber, date };
}

export function partiesOf(db: Db, payer: Payer, jobIds: number[]): Parties {
  return {
    seller: sellerOf(db),
    ...payerDetails(db, payer),
    property: payer.customerId === null ? '' : oneLineAddress(customerKind.get(db, payer.customerId)),
    jobs: jobIds.map((id) => invoicedJob(db, id)),
  };
}
