import { unsubscribeLink } from '../../src/features/messages/unsubscribe-link.ts';
import { HOME, invoiced, SELLER } from '../money.ts';
import type { Row, Scene } from '../permission-row.ts';

/** Nothing drains this firm's queue. */
function withEmailOn({ firm }: Scene, body?: object) {
  firm.store.sendsEmail = true;
  return { body };
}

async function anInvoice(scene: Scene) {
  withEmailOn(scene);
  const { firm } = scene;
  await firm.admin.put('/api/settings', SELLER);
  const customer = await firm.addCustomer({ ...HOME, email: 'ann@example.com' });
  return (await invoiced(firm, { customer_id: customer.id })).id;
}

const asking = async (scene: Scene) => ({ body: { kind: 'invoice', id: await anInvoice(scene) } });

function onMessage(route: Row[0]): Row {
  const [, url = ''] = route.split(' ');
  async function request(scene: Scene) {
    const { body } = await scene.firm.admin.post(`/api/invoices/${await anInvoice(scene)}/send`);
    return { url: url.replace(':id', body.id).replace(':position', '0') };
  }
  return [route, [401, 403, 403, 403, 200], request];
}

function unsubscribing({ firm, customer }: Scene) {
  const link = unsubscribeLink(firm, { kind: 'reminder', customerId: customer.id, accountId: null } as never);
  return { url: new URL(link!).pathname };
}

const DUE = { to: '2026-08-01' };

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/messages', [401, 403, 403, 403, 200], () => ({})],
  ['GET /api/messages/status', [401, 403, 403, 403, 200], () => ({})],
  ['POST /api/messages/preview', [401, 403, 403, 403, 200], asking],
  ['POST /api/messages', [401, 403, 403, 403, 202], asking],
  [
    'POST /api/invoices/:id/send',
    [401, 403, 403, 403, 202],
    async (scene) => ({ url: `/api/invoices/${await anInvoice(scene)}/send` }),
  ],
  onMessage('GET /api/messages/:id'),
  onMessage('GET /api/messages/:id/attachments/:position'),
  onMessage('POST /api/messages/:id/again'),
  onMessage('POST /api/messages/:id/withdraw'),
  onMessage('POST /api/messages/:id/dismiss'),
  ['POST /api/messages/sendFailedAgain', [401, 403, 403, 403, 200], withEmailOn],
  ['POST /api/messages/withdrawBulk', [401, 403, 403, 403, 200], withEmailOn],
  ['POST /api/messages/release', [401, 403, 403, 403, 200], () => ({ body: { send: true } })],
  ['POST /api/due/remind/preview', [401, 403, 403, 403, 200], () => ({ body: DUE })],
  ['POST /api/due/remind', [401, 403, 403, 403, 200], (scene) => withEmailOn(scene, DUE)],
  ['POST /api/invoices/chase/preview', [401, 403, 403, 403, 200], () => ({})],
  ['POST /api/invoices/chase', [401, 403, 403, 403, 200], withEmailOn],
  ['GET /api/unsubscribe/:token', [200, 200, 200, 200, 200], unsubscribing],
  ['POST /api/unsubscribe/:token', [200, 200, 200, 200, 200], unsubscribing],
];
