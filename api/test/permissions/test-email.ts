import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin. This firm's email is off.
export const rows: Row[] = [
  ['POST /api/messages/test', [401, 403, 403, 403, 409], () => ({ body: { to: 'olive@example.com' } })],
];
