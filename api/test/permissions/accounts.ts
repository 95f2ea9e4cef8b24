import type { TestFirm } from '../firm.ts';
import type { Row } from '../permission-row.ts';

async function anAccount({ firm }: { firm: TestFirm }) {
  const { id } = await firm.admin.create('/api/accounts', { name: 'Aire Lettings' });
  return { url: `/api/accounts/${id}` };
}

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/accounts', [401, 403, 403, 403, 200], () => ({})],
  ['GET /api/accounts/twins', [401, 403, 403, 403, 200], () => ({})],
  ['POST /api/accounts', [401, 403, 403, 403, 201], () => ({ body: { name: 'Aire Lettings' } })],
  ['GET /api/accounts/:id', [401, 403, 403, 403, 200], anAccount],
  [
    'PUT /api/accounts/:id',
    [401, 403, 403, 403, 200],
    async (world) => ({ ...(await anAccount(world)), body: { phone: '01632 960001' } }),
  ],
  ['DELETE /api/accounts/:id', [401, 403, 403, 403, 204], anAccount],
];
