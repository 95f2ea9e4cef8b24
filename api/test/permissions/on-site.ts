import { operationBy, pushAs } from '../operations.ts';
import type { Row, Scene } from '../permission-row.ts';

const addAppliance = ({ firm, customer }: Scene) =>
  firm.admin.create('/api/appliances', { customer_id: customer.id });
const addUse = ({ firm, job, part }: Scene) =>
  firm.admin.create('/api/partUses', { item_id: job.id, partId: part.id });

async function askForPart({ firm, job }: Scene) {
  const line = { workReportUid: job.uid, part: 'Fan', partNumber: '', quantity: 1 };
  await pushAs(firm.erin, operationBy(firm.erin, 'order-part', line));
  return (await firm.admin.get('/api/followUp/toOrder')).body[0][0];
}

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  [
    'GET /api/appliances',
    [401, 403, 200, 403, 200],
    ({ customer }) => ({ url: `/api/appliances?customer_id=${customer.id}` }),
  ],
  [
    'POST /api/appliances',
    [401, 403, 403, 403, 201],
    ({ customer }) => ({ body: { customer_id: customer.id, make: 'Tern' } }),
  ],
  [
    'PUT /api/appliances/:id',
    [401, 403, 403, 403, 200],
    async (scene) => ({ url: `/api/appliances/${(await addAppliance(scene)).id}`, body: { make: 'Tern' } }),
  ],
  ['GET /api/partUses', [401, 403, 403, 403, 200], ({ job }) => ({ url: `/api/partUses?item_id=${job.id}` })],
  [
    'POST /api/partUses',
    [401, 403, 403, 403, 201],
    ({ job }) => ({ body: { item_id: job.id, part: 'Washer' } }),
  ],
  [
    'DELETE /api/partUses/:id',
    [401, 403, 403, 403, 204],
    async (scene) => ({ url: `/api/partUses/${(await addUse(scene)).id}` }),
  ],
  [
    'POST /api/partUses/:id/acknowledge',
    [401, 403, 403, 403, 200],
    async (scene) => ({ url: `/api/partUses/${(await addUse(scene)).id}/acknowledge`, body: { takeOff: 0 } }),
  ],
  [
    'POST /api/partOrders/:id/ordered',
    [401, 403, 403, 403, 200],
    async (scene) => ({ url: `/api/partOrders/${(await askForPart(scene)).id}/ordered` }),
  ],
  ['GET /api/due', [401, 403, 403, 403, 200], () => ({ url: '/api/due?to=2026-12-31' })],
  ['GET /api/due/months', [401, 403, 403, 403, 200]],
  ['GET /api/due/catchUp', [401, 403, 403, 403, 200]],
  ['POST /api/due/catchUp', [401, 403, 403, 403, 200]],
  ['GET /api/dueCSV', [401, 403, 403, 403, 200]],
  ['GET /api/followUp/toRebook', [401, 403, 403, 403, 200]],
  ['GET /api/followUp/toInvoice', [401, 403, 403, 403, 200]],
  ['GET /api/followUp/toOrder', [401, 403, 403, 403, 200]],
  ['GET /api/followUp/lowStock', [401, 403, 403, 403, 200]],
  ['GET /api/followUp/flaggedUses', [401, 403, 403, 403, 200]],
];
