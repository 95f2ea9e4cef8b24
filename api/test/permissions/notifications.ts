import type { Row } from '../permission-row.ts';
import { newBrowser } from '../push-service.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/notifications', [401, 403, 200, 200, 200]],
  // These callers name no device of their own.
  [
    'PUT /api/notifications',
    [401, 403, 400, 400, 400],
    () => ({ body: { subscription: newBrowser().subscription } }),
  ],
  [
    'POST /api/notifications/replace',
    [204, 204, 204, 204, 204],
    () => ({ body: { old: newBrowser().subscription } }),
  ],
];
