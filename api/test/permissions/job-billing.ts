import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  [
    'GET /api/items/:id/billing',
    [401, 403, 403, 403, 200],
    ({ job }) => ({ url: `/api/items/${job.id}/billing` }),
  ],
  [
    'GET /api/invoices/:id/jobs',
    [401, 403, 403, 403, 200],
    async ({ firm }) => {
      const job = await firm.addJob({ appuser_id: firm.erin.id });
      const { id } = await firm.admin.create('/api/invoices/fromJobs', { item_ids: [job.id] });
      return { url: `/api/invoices/${id}/jobs` };
    },
  ],
];
