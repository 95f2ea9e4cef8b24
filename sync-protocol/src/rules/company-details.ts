import type { Seller } from '../records/invoice.ts';

export function addressOnOneLine(address: string): string {
  return address.split(/,?\s*\n/).join(', ');
}

/** What a company must show on its invoices and its business emails. */
export function companyDetails({ vatNumber, companyNumber, registeredOffice }: Seller): string[] {
  return [
    vatNumber && `VAT number ${vatNumber}`,
    companyNumber && `Company number ${companyNumber}`,
    registeredOffice && `Registered office: ${addressOnOneLine(registeredOffice)}`,
  ].filter(Boolean);
}
