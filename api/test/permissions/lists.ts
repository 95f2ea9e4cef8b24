import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  [
    'GET /api/items',
    [401, 403, 403, 403, 200],
    ({ customer }) => ({
      url: `/api/items?pag=true&page=0&size=10&sortBy=id&customer_id=${customer.id}&dateWorkCarriedOut=2026-01-01TO2026-12-31`,
    }),
  ],
  [
    'GET /api/customer',
    [401, 403, 403, 403, 200],
    () => ({ url: '/api/customer?quicksearch=ash&serviceCarePayment=0TO5' }),
  ],
  ['GET /api/itemnumb', [401, 403, 403, 403, 200]],
  ['GET /api/customernumb', [401, 403, 403, 403, 200]],
  ['GET /api/customernumbcur', [401, 403, 403, 403, 200]],
  ['GET /api/customerCSV', [401, 403, 403, 403, 200]],
  ['GET /api/itemCSV', [401, 403, 403, 403, 200]],
  ['GET /api/dashboard', [401, 403, 403, 403, 200]],
  ['GET /api/search', [401, 403, 403, 403, 200], () => ({ url: '/api/search?q=ash' })],
  ['GET /api/landlords', [401, 403, 403, 403, 200], () => ({ url: '/api/landlords?search=a' })],
  [
    'GET /api/customer/similar',
    [401, 403, 403, 403, 200],
    () => ({ url: '/api/customer/similar?phone=07700900001&except=1' }),
  ],
  [
    'GET /api/calendarEvents/:day',
    [401, 403, 403, 403, 200],
    () => ({ url: '/api/calendarEvents/20260628' }),
  ],
  ['GET /api/workCalendar/:day', [401, 403, 403, 403, 200], () => ({ url: '/api/workCalendar/20260628' })],
  [
    'GET /api/history',
    [401, 403, 403, 403, 200],
    ({ customer }) => ({ url: `/api/history?customer_id=${customer.id}` }),
  ],
];
