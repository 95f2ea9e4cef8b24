import { takeOnDoorstep } from '../doorstep.ts';
import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  [
    'GET /api/doorstepPayments',
    [401, 403, 403, 403, 200],
    ({ job }) => ({ url: `/api/doorstepPayments?item_id=${job.id}` }),
  ],
  [
    'POST /api/doorstepPayments/:id/reverse',
    [401, 403, 403, 403, 200],
    async ({ firm, job }) => {
      await takeOnDoorstep(firm.erin, job);
      const [taken] = (await firm.admin.get(`/api/doorstepPayments?item_id=${job.id}`)).body;
      return { url: `/api/doorstepPayments/${taken.id}/reverse` };
    },
  ],
];
