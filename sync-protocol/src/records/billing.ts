import * as z from 'zod';
import { field } from './described.ts';
import { flag, requiredText, text, wholeNumber } from './fields.ts';
import { lineFields, vatRate } from './line.ts';

export const MOST_PRICES = 200;

/** The firm's settings for money. They are kept beside the rest, and go into no pack. */
export const billingFields = z.object({
  /** Empty means that the firm is not registered, and so charges none. */
  vatNumber: field(text, 'VAT number'),
  usualVatRate: field(vatRate, 'Usual VAT rate', { blank: 20 }),
  /** Whether the price list, the inventory's prices and a job's cost are typed with VAT. */
  pricesIncludeVat: field(flag, 'Prices include VAT'),
  /** As the firm's own Xero spells them. */
  xeroAccountCode: field(requiredText, 'Xero account code', { blank: '200' }),
  xeroTaxStandard: field(requiredText, 'Xero name for 20%', { blank: '20% (VAT on Income)' }),
  xeroTaxReduced: field(requiredText, 'Xero name for 5%', { blank: '5% (VAT on Income)' }),
  xeroTaxZero: field(requiredText, 'Xero name for 0%', { blank: 'Zero Rated Income' }),
  xeroTaxNone: field(requiredText, 'Xero name for no VAT', { blank: 'No VAT' }),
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
  quoteValidDays: field(wholeNumber(1, 365), 'Days that a quote is valid', { blank: 30 }),
  /** While one of these two is empty, a quote has the usual words. */
  cancellationNotice: field(text, 'Cancellation notice'),
  cancellationForm: field(text, 'Cancellation form'),
});

export type BillingFields = z.infer<typeof billingFields>;
export type ListPrice = BillingFields['priceList'][number];
