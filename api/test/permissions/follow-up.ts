import { finishedInstall, logCallOut } from '../follow-up.ts';
import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/followUp/installs', [401, 403, 403, 403, 200]],
  ['GET /api/followUp/installsDealtWith', [401, 403, 403, 403, 200]],
  ['GET /api/installs', [401, 403, 403, 403, 200], ({ job }) => ({ url: `/api/installs?item_id=${job.id}` })],
  [
    'POST /api/installs/tick',
    [401, 403, 403, 403, 204],
    async ({ firm }) => ({ body: { item_id: (await finishedInstall(firm)).job.id, warranty: 'done' } }),
  ],
  ['GET /api/followUp/callOuts', [401, 403, 403, 403, 200]],
  ['GET /api/followUp/callOutsSeen', [401, 403, 403, 403, 200]],
  [
    'PUT /api/followUp/callOuts/:id',
    [401, 403, 403, 403, 204],
    async ({ firm }) => {
      const { id } = logCallOut(firm, await firm.addJob({ appuser_id: firm.erin.id }));
      return { url: `/api/followUp/callOuts/${id}`, body: { seen: 1 } };
    },
  ],
  [
    'GET /api/followUp/duplicates',
    [401, 403, 403, 403, 200],
    ({ customer }) => ({ url: `/api/followUp/duplicates?customer_id=${customer.id}` }),
  ],
];
