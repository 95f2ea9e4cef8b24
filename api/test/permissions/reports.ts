import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/reports/:name', [401, 403, 403, 403, 200], () => ({ url: '/api/reports/money' })],
  ['GET /api/reports/:name/csv', [401, 403, 403, 403, 200], () => ({ url: '/api/reports/money/csv' })],
];
