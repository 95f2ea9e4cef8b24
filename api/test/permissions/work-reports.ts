import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/items/:id', [401, 403, 200, 403, 200], ({ job }) => ({ url: `/api/items/${job.id}` })],
  ['GET /api/items/myWRs', [401, 403, 200, 200, 200]],
  [
    'GET /api/items/prevWR/:id',
    [401, 403, 200, 403, 200],
    ({ customer }) => ({ url: `/api/items/prevWR/${customer.id}` }),
  ],
  [
    'POST /api/items/:id',
    [401, 403, 403, 403, 201],
    ({ job }) => ({ url: `/api/items/${job.customer_id}`, body: job }),
  ],
  [
    'PUT /api/items/:id',
    [401, 403, 403, 403, 200],
    ({ job }) => ({ url: `/api/items/${job.id}`, body: job }),
  ],
  [
    'PUT /api/items/engineer/:id',
    [401, 403, 200, 403, 200],
    ({ job }) => ({ url: `/api/items/engineer/${job.id}`, body: { engComments: 'Done' } }),
  ],
  ['DELETE /api/items/:id', [401, 403, 403, 403, 204], ({ job }) => ({ url: `/api/items/${job.id}` })],
  ['GET /api/appUsers/:id', [401, 403, 200, 403, 200], ({ job }) => ({ url: `/api/appUsers/${job.id}` })],
  ['POST /api/appUsers', [401, 403, 403, 403, 201], ({ visit }) => ({ body: visit })],
  [
    'PUT /api/appUsers/:id',
    [401, 403, 403, 403, 200],
    ({ visit }) => ({ url: `/api/appUsers/${visit.id}`, body: visit }),
  ],
  [
    'POST /api/followUp/toRebook/:id/dismiss',
    [401, 403, 403, 403, 204],
    async ({ firm, job, visit }) => {
      await firm.admin.put(`/api/appUsers/${visit.id}`, { status: 'no-access' });
      return { url: `/api/followUp/toRebook/${job.id}/dismiss` };
    },
  ],
  [
    'DELETE /api/appUsers/:id',
    [401, 403, 403, 403, 204],
    ({ visit }) => ({ url: `/api/appUsers/${visit.id}` }),
  ],
];
