import { randomUUID } from 'node:crypto';
import { callOutBy } from '../call-outs.ts';
import { phoneOf } from '../devices.ts';
import { operationBy, pushAs } from '../operations.ts';
import type { Row, Scene } from '../permission-row.ts';

async function parkedId({ firm }: Scene) {
  await pushAs(
    firm.erin,
    operationBy(firm.erin, 'add-comment', { workReportUid: randomUUID(), text: 'Lost' }),
  );
  return (await firm.admin.get('/api/parked')).body[0][0].id;
}

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/backup/status', [401, 403, 403, 403, 200]],
  ['GET /api/disk', [401, 403, 403, 403, 200]],
  ['GET /api/appUsers/updateUsers', [401, 403, 403, 403, 200]],
  ['POST /api/appUsers/updateUsers', [401, 403, 403, 403, 200]],
  ['GET /api/devices', [401, 403, 403, 403, 200]],
  [
    'POST /api/devices/:id/revoke',
    [401, 403, 403, 403, 200],
    async ({ firm }) => ({ url: `/api/devices/${(await phoneOf(firm, firm.erin)).id}/revoke` }),
  ],
  // These three go by a device's key, and a token counts for nothing.
  [
    'POST /api/sync/standing',
    [200, 200, 200, 200, 200],
    () => ({ body: { id: randomUUID(), key: 'k'.repeat(32) } }),
  ],
  ['POST /api/sync/hand-in', [401, 401, 401, 401, 401], () => ({ body: { operations: [] } })],
  ['POST /api/sync/hand-in/upload', [401, 401, 401, 401, 401]],
  ['GET /api/parked', [401, 403, 403, 403, 200]],
  [
    'GET /api/parked/:id/same-job',
    [401, 403, 403, 403, 200],
    async (scene) => ({ url: `/api/parked/${await parkedId(scene)}/same-job` }),
  ],
  [
    'POST /api/parked/:id/attach',
    [401, 403, 403, 403, 200],
    async (scene) => ({
      url: `/api/parked/${await parkedId(scene)}/attach`,
      body: { workReportId: scene.job.id },
    }),
  ],
  [
    'POST /api/parked/:id/accept',
    [401, 403, 403, 403, 200],
    async ({ firm }) => {
      await pushAs(firm.erin, callOutBy(firm.erin, { isNewCustomer: false }));
      return { url: `/api/parked/${(await firm.admin.get('/api/parked')).body[0][0].id}/accept` };
    },
  ],
  [
    'POST /api/parked/:id/dismiss',
    [401, 403, 403, 403, 204],
    async (scene) => ({ url: `/api/parked/${await parkedId(scene)}/dismiss` }),
  ],
  ['GET /api/notices', [401, 403, 403, 403, 200]],
  ['POST /api/notices/dismiss', [401, 403, 403, 403, 204], () => ({ body: { ids: [] } })],
];
