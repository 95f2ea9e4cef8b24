import type { Caller } from './caller.ts';
import { startFirm } from './firm.ts';
import type { FirmOptions, TestFirm } from './open-firm.ts';

export const SELLER = {
  name: 'Calder Heating',
  address: '4 Foundry Yard\nHalifax HX1 5AB',
  vatNumber: 'GB 999 9999 73',
  bankAccountName: 'Calder Heating Ltd',
  bankSortCode: '00-00-00',
  bankAccountNumber: '00000000',
};

export const HOME = { firstName: 'Ann', lastName: 'Ashworth', address: '12 Mill Lane', postcode: 'HX2 7AB' };

export const line = (unitPrice: number, more: object = {}) => ({
  description: 'Boiler service',
  quantity: 1,
  unitPrice,
  vatRate: 20,
  ...more,
});

/** A firm that can issue invoices, with one customer. */
export async function tradingFirm(settings: object = {}, options?: FirmOptions) {
  const firm = await startFirm(options);
  await firm.admin.put('/api/settings', { ...SELLER, ...settings });
  return { firm, admin: firm.admin, customer: await firm.addCustomer(HOME) };
}

export async function issue(admin: Caller, draft: { id: number }) {
  const answer = await admin.post(`/api/invoices/${draft.id}/issue`);
  if (answer.status !== 200) throw new Error(`Not issued: ${answer.status} ${answer.body.detail}`);
  return answer.body;
}

/** Issues an invoice, for £120 unless `lines` is given, and to a new customer unless a payer is. */
export async function invoiced(
  firm: Pick<TestFirm, 'admin' | 'addCustomer'>,
  fields: Record<string, unknown> = {},
) {
  const payer =
    fields.customer_id || fields.account_id ? {} : { customer_id: (await firm.addCustomer(HOME)).id };
  return issue(
    firm.admin,
    await firm.admin.create('/api/invoices', { lines: [line(100)], ...payer, ...fields }),
  );
}

export function pay(admin: Caller, invoice: { id: number }, amount: number, more: object = {}) {
  return admin.create(`/api/invoices/${invoice.id}/payments`, { amount, method: 'transfer', ...more });
}

export async function reread(admin: Caller, invoice: { id: number }) {
  return (await admin.get(`/api/invoices/${invoice.id}`)).body;
}
