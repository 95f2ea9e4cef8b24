import type { BillingFields } from '@pilotlight/sync-protocol/records/billing';
import { DEMO_FIRM_NAME } from '../../people.ts';

const PRICES_PENCE = {
  'Call-out, including the first half hour': 7200,
  'Labour, for each hour': 5400,
  'Out-of-hours call-out': 12_000,
  'Annual boiler service': 8500,
  'Gas fire service': 6600,
  "Landlord's gas safety check": 7200,
  'Power flush, up to ten radiators': 48_000,
  'Supply and fit a smart thermostat': 21_500,
};

export const USUAL_VAT_RATE = 20;

/** The numbers are nobody's. The firm's prices are for householders, so they include VAT. */
export const BILLING = {
  vatNumber: 'GB 000 0000 00',
  usualVatRate: USUAL_VAT_RATE,
  pricesIncludeVat: true,
  companyNumber: '00000000',
  registeredOffice: 'Unit 4, Millcroft Yard, Shrewsbury SY1 4ZZ',
  bankAccountName: `${DEMO_FIRM_NAME} Ltd`,
  bankSortCode: '00-00-00',
  bankAccountNumber: '00000000',
  paymentTermsDays: 14,
  priceList: Object.entries(PRICES_PENCE).map(([description, unitPricePence]) => ({
    description,
    unitPricePence,
    vatRate: USUAL_VAT_RATE,
  })),
} satisfies Partial<BillingFields>;
