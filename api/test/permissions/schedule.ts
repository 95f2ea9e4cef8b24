import { TODAY } from '../open-firm.ts';
import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  [
    'GET /api/schedule',
    [401, 403, 403, 403, 200],
    ({ firm }) => ({ url: `/api/schedule?from=2026-07-01&to=2026-07-07&appuser_id=${firm.erin.id}` }),
  ],
  ['GET /api/schedule/tray', [401, 403, 403, 403, 200]],
  [
    'GET /api/schedule/gaps',
    [401, 403, 403, 403, 200],
    ({ customer }) => ({
      url: `/api/schedule/gaps?durationMinutes=60&days=1&from=${TODAY}&customer_id=${customer.id}`,
    }),
  ],
  [
    'GET /api/schedule/cover',
    [401, 403, 403, 403, 200],
    ({ firm }) => ({ url: `/api/schedule/cover?appuser_id=${firm.erin.id}&from=${TODAY}&to=2026-07-31` }),
  ],
  [
    'POST /api/schedule/moves',
    [401, 403, 403, 403, 200],
    async ({ firm, visit }) => {
      const { visits } = (await firm.admin.get('/api/schedule')).body;
      return { body: { moves: [{ ...visits.find(({ id }: any) => id === visit.id), slot: '09:00' }] } };
    },
  ],
  ['POST /api/schedule/undo', [401, 403, 403, 403, 204], () => ({ body: { undo: [] } })],
];
