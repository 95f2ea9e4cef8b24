import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/payments', [401, 403, 403, 403, 200]],
  ['GET /api/debtByAge', [401, 403, 403, 403, 200]],
  ['GET /api/debtByAge/payers', [401, 403, 403, 403, 200]],
];
