import * as z from 'zod';
import { field } from './described.ts';
import { flag, text, wholeNumber } from './fields.ts';
import { lineFields, vatRate } from './line.ts';

const MOST_PRICES = 200;

/** The firm's settings for money. They are kept beside the rest, and go into no pack. */
export const billingFields = z.object({
  /** Empty means that the firm is not registered, and so charges none. */
  vatNumber: field(text, 'VAT number'),
  usualVatRate: field(vatRate, 'Usual VAT rate', { blank: 20 }),
  /** Whether the price list, the inventory's prices and a job's cost are typed with VAT. */
  pricesIncludeVat: field(flag, 'Prices include VAT'),
  companyNumber: field(text, 'Company number'),
  registeredOffice: field(text, 'Registered office'),
  bankAccountName: field(text, 'Account name'),
  bankSortCode: field(text, 'Sort code'),
  bankAccountNumber: field(text, 'Account number'),
  paymentTermsDays: field(wholeNumber(0, 365), 'Days to pay', { blank: 14 }),
  priceList: field(
    z
      .array(lineFields.omit({ quantity: true }), 'Must be a list of prices')
      .max(MOST_PRICES, `Must be at most ${MOST_PRICES} prices`),
    'Price list',
  ),
});

export type BillingFields = z.infer<typeof billingFields>;
export type ListPrice = BillingFields['priceList'][number];
