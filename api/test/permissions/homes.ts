import { issueAs } from '../documents.ts';
import type { TestFirm } from '../firm.ts';
import type { Row } from '../permission-row.ts';

async function aLetHome({ firm }: { firm: TestFirm }) {
  const account = await firm.admin.create('/api/accounts', { name: 'Aire Lettings' });
  const customer = await firm.addCustomer({ account_id: account.id });
  return { url: `/api/accounts/${account.id}`, customer };
}

const homes = (path: string) => async (world: { firm: TestFirm }) => ({
  url: `${(await aLetHome(world)).url}/${path}?quicksearch=ashworth`,
});

const certificates = (path: string) => async (world: { firm: TestFirm }) => {
  const { url, customer } = await aLetHome(world);
  const { firm } = world;
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: firm.erin.id });
  await issueAs(firm.erin, { job, customer });
  return { url: `${url}/${path}`, body: { customer_ids: [customer.id] } };
};

async function aBatch(world: { firm: TestFirm }) {
  const work = [{ customer_id: (await aLetHome(world)).customer.id, kind: 'gas-safety' }];
  return { body: { work, orderNumber: 'PO-1', day: null, appuser_id: null } };
}

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/accounts/:id/homes', [401, 403, 403, 403, 200], homes('homes')],
  ['GET /api/accounts/:id/homes/picks', [401, 403, 403, 403, 200], homes('homes/picks')],
  ['GET /api/accounts/:id/homesCSV', [401, 403, 403, 403, 200], homes('homesCSV')],
  [
    'POST /api/accounts/:id/certificates/check',
    [401, 403, 403, 403, 200],
    certificates('certificates/check'),
  ],
  ['POST /api/accounts/:id/certificates', [401, 403, 403, 403, 200], certificates('certificates')],
  ['POST /api/bookings/plan', [401, 403, 403, 403, 200], aBatch],
  ['POST /api/bookings', [401, 403, 403, 403, 200], aBatch],
  [
    'POST /api/bookings/undo',
    [401, 403, 403, 403, 200],
    async (world) => {
      const { jobs } = (await world.firm.admin.post('/api/bookings', (await aBatch(world)).body)).body;
      return { body: { jobs } };
    },
  ],
];
