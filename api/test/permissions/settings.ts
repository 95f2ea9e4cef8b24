import { imageForm } from '../permission-row.ts';
import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/appUsers', [401, 403, 200, 200, 200]],
  ['GET /api/users', [401, 403, 403, 403, 200]],
  [
    'PUT /api/users/:id',
    [401, 403, 403, 403, 200],
    ({ firm }) => ({
      url: `/api/users/${firm.erin.id}`,
      body: { holidayAllowanceDays: 25, gasSafeCardNumber: '1' },
    }),
  ],
  ['GET /api/settings', [401, 403, 403, 403, 200]],
  ['GET /api/settings/history', [401, 403, 403, 403, 200]],
  [
    'PUT /api/settings',
    [401, 403, 403, 403, 200],
    () => ({ body: { name: 'Aire Heating', holidayRegion: 'scotland', holidayYearStartMonth: 4 } }),
  ],
  ['GET /api/settings/numbers', [401, 403, 403, 403, 200]],
  ['PUT /api/settings/numbers', [401, 403, 403, 403, 200], () => ({ body: { quote: 'EST-100' } })],
  ['POST /api/settings/logo', [401, 403, 403, 403, 201], async () => ({ body: await imageForm() })],
  [
    'GET /api/settings/logo',
    [401, 403, 403, 403, 200],
    async ({ firm }) => {
      await firm.admin.create('/api/settings/logo', await imageForm());
      return {};
    },
  ],
  ['DELETE /api/settings/logo', [401, 403, 403, 403, 204]],
];
