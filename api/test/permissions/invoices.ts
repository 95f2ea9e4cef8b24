import { HOME, issue, line, pay, SELLER } from '../money.ts';
import type { Row, Scene } from '../permission-row.ts';

async function aDraft({ firm }: Scene, customerId?: number) {
  await firm.admin.put('/api/settings', SELLER);
  const customer_id = customerId ?? (await firm.addCustomer(HOME)).id;
  return firm.admin.create('/api/invoices', { customer_id, lines: [line(100)] });
}

const anInvoice = async (scene: Scene, customerId?: number) =>
  issue(scene.firm.admin, await aDraft(scene, customerId));

async function overpaid(scene: Scene) {
  const invoice = await anInvoice(scene);
  return { ...invoice, payment: await pay(scene.firm.admin, invoice, 200) };
}

const at =
  (make: (scene: Scene) => Promise<{ id: number }>, path = '', body?: object) =>
  async (scene: Scene) => ({
    url: `/api/invoices/${(await make(scene)).id}${path}`,
    body,
  });

const CASH = { amount: 5, method: 'cash' };

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/invoices', [401, 403, 403, 403, 200], () => ({})],
  [
    'POST /api/invoices',
    [401, 403, 403, 403, 201],
    async ({ firm }) => ({ body: { customer_id: (await firm.addCustomer()).id } }),
  ],
  [
    'POST /api/invoices/fromJobs',
    [401, 403, 403, 403, 201],
    async ({ firm }) => ({ body: { item_ids: [(await firm.addJob({ appuser_id: firm.erin.id })).id] } }),
  ],
  ['GET /api/invoices/:id', [401, 403, 403, 403, 200], at(aDraft)],
  ['PUT /api/invoices/:id', [401, 403, 403, 403, 200], at(aDraft, '', { notes: 'Thank you' })],
  ['DELETE /api/invoices/:id', [401, 403, 403, 403, 204], at(aDraft)],
  ['POST /api/invoices/:id/issue', [401, 403, 403, 403, 200], at(aDraft, '/issue', {})],
  ['GET /api/invoices/:id/pdf', [401, 403, 403, 403, 200], at(anInvoice, '/pdf')],
  ['POST /api/invoices/:id/creditNotes', [401, 403, 403, 403, 201], at(anInvoice, '/creditNotes', {})],
  [
    'GET /api/creditNotes/:id/pdf',
    [401, 403, 403, 403, 200],
    async (scene) => {
      const note = await scene.firm.admin.create(`/api/invoices/${(await anInvoice(scene)).id}/creditNotes`);
      return { url: `/api/creditNotes/${note.id}/pdf` };
    },
  ],
  ['POST /api/invoices/:id/payments', [401, 403, 403, 403, 201], at(anInvoice, '/payments', CASH)],
  ['POST /api/invoices/:id/refunds', [401, 403, 403, 403, 201], at(overpaid, '/refunds', CASH)],
  ['POST /api/invoices/:id/writeOffs', [401, 403, 403, 403, 201], at(anInvoice, '/writeOffs', {})],
  [
    'POST /api/invoices/:id/useCredit',
    [401, 403, 403, 403, 201],
    async (scene) => {
      const from = await overpaid(scene);
      const to = await anInvoice(scene, from.customer_id);
      return { url: `/api/invoices/${to.id}/useCredit`, body: { invoice_id: from.id } };
    },
  ],
  [
    'POST /api/payments',
    [401, 403, 403, 403, 201],
    async (scene) => ({ body: { ...CASH, invoice_ids: [(await anInvoice(scene)).id] } }),
  ],
  [
    'POST /api/payments/:id/reverse',
    [401, 403, 403, 403, 200],
    async (scene) => ({ url: `/api/payments/${(await overpaid(scene)).payment.id}/reverse`, body: {} }),
  ],
  [
    'PUT /api/items/:id/noCharge',
    [401, 403, 403, 403, 200],
    ({ job }) => ({ url: `/api/items/${job.id}/noCharge`, body: { reason: 'plan' } }),
  ],
  [
    'GET /api/customer/:id/balance',
    [401, 403, 403, 403, 200],
    ({ customer }) => ({ url: `/api/customer/${customer.id}/balance` }),
  ],
  [
    'GET /api/accounts/:id/balance',
    [401, 403, 403, 403, 200],
    async ({ firm }) => ({
      url: `/api/accounts/${(await firm.admin.create('/api/accounts', { name: 'Aire' })).id}/balance`,
    }),
  ],
];
