import { randomUUID } from 'node:crypto';
import { invoiced, line, tradingFirm } from './money.ts';
import { TODAY } from './open-firm.ts';
import type { Person } from './open-firm.ts';
import { operationBy, pushAs } from './operations.ts';

/** A payment as a phone would queue it, for £85.50 in cash unless `fields` says otherwise. */
export function paymentBy(author: Person, job: { uid: string }, fields: object = {}) {
  const taken = { uid: randomUUID(), amountPence: 8550, method: 'cash', takenOn: TODAY, ...fields };
  return operationBy(author, 'take-payment', { ...taken, workReportUid: job.uid });
}

export function takeBackBy(author: Person, { args }: ReturnType<typeof paymentBy>) {
  return operationBy(author, 'take-back-payment', args);
}

/** Sends one, and gives the operation. */
export async function takeOnDoorstep(...given: Parameters<typeof paymentBy>) {
  const operation = paymentBy(...given);
  const [result] = await pushAs(given[0], operation);
  if (result.outcome !== 'applied') throw new Error(`Not taken: ${result.reason}`);
  return operation;
}

/** A firm that can invoice, with a job that Erin and Femi are both on. */
export async function sharedJob() {
  const { firm, admin, customer } = await tradingFirm();
  const { erin, femi } = firm;
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: erin.id });
  await admin.create('/api/appUsers', { item_id: job.id, appuser_id: femi.id });
  return {
    firm,
    admin,
    erin,
    femi,
    customer,
    job,
    /** For this much with VAT. */
    invoice: (total: number, fields: object = {}) =>
      invoiced(firm, {
        customer_id: customer.id,
        pricesIncludeVat: 1,
        lines: [line(total, { item_id: job.id })],
        ...fields,
      }),
    listed: async ({ id } = job) => (await admin.get(`/api/doorstepPayments?item_id=${id}`)).body,
    notices: async () => (await admin.get('/api/notices')).body[0],
  };
}
