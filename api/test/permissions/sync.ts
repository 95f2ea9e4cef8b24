import { operationBy, uploadFormOf } from '../operations.ts';
import type { Row } from '../permission-row.ts';
import { picture } from '../pictures.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['POST /api/sync/pull', [401, 403, 200, 200, 200], () => ({ body: { held: {}, opened: [], pageSize: 5 } })],
  [
    'GET /api/sync/locate/:id',
    [401, 403, 200, 403, 200],
    ({ job }) => ({ url: `/api/sync/locate/${job.id}` }),
  ],
  [
    'GET /api/sync/locate/uid/:uid',
    [401, 403, 200, 403, 200],
    ({ job }) => ({ url: `/api/sync/locate/uid/${job.uid}` }),
  ],
  [
    'GET /api/sync/bytes/:path',
    [401, 403, 200, 403, 200],
    ({ image }) => ({ url: `/api/sync/bytes/${image.path}` }),
  ],
  ['GET /api/sync/pokes', [401, 403, 200, 200, 200]],
  ['POST /api/sync/seen', [401, 403, 200, 200, 200], () => ({ body: { visits: [] } })],
  [
    'POST /api/sync/receipts',
    [401, 403, 200, 401, 401],
    ({ firm }) => ({ body: { author: firm.erin.subject, ids: [] } }),
  ],
  ['POST /api/sync/forgotten', [401, 403, 200, 200, 200], () => ({ body: { uids: [] } })],
  // These two answer for each operation apart, inside a 200.
  ['POST /api/sync/push', [401, 403, 200, 200, 200], () => ({ body: { operations: [] } })],
  [
    'POST /api/sync/upload',
    [401, 403, 200, 200, 200],
    async ({ firm }) => ({
      body: await uploadFormOf(operationBy(firm.erin, 'add-image', {}), await picture()),
    }),
  ],
];
