import type { Caller } from './caller.ts';
import { line, tradingFirm } from './money.ts';

export const ACCEPTANCE = { acceptedBy: 'Ann Ashworth', acceptedHow: 'phone' };

/** For £120 with VAT, unless `lines` is given. */
export function draftQuote(admin: Caller, customer: { id: number }, fields: object = {}) {
  const usual = { customer_id: customer.id, summary: 'Replace the boiler', lines: [line(100)] };
  return admin.create('/api/quotes', { ...usual, ...fields });
}

/** Does something to a quote that must succeed. */
export async function actOn(admin: Caller, quote: { id: number }, action: string, body?: object) {
  const answer = await admin.post(`/api/quotes/${quote.id}/${action}`, body);
  if (answer.status >= 300) throw new Error(`${action}: ${answer.status} ${answer.body.detail}`);
  return answer.body;
}

export async function sentQuote(admin: Caller, customer: { id: number }, fields?: object) {
  return actOn(admin, await draftQuote(admin, customer, fields), 'markSent');
}

/** A trading firm with one sent quote. */
export async function quotingFirm(fields: object = {}, settings: object = {}) {
  const { firm, admin, customer } = await tradingFirm(settings);
  const quote = await sentQuote(admin, customer, fields);
  return {
    firm,
    admin,
    customer,
    quote,
    act: (action: string, body?: object) => actOn(admin, quote, action, body),
    attempt: (action: string, body?: object) => admin.post(`/api/quotes/${quote.id}/${action}`, body),
    accept: (more: object = {}) => actOn(admin, quote, 'accept', { ...ACCEPTANCE, ...more }),
    read: async () => (await admin.get(`/api/quotes/${quote.id}`)).body,
  };
}
