import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/payments', [401, 403, 403, 403, 200]],
  ['GET /api/debtByAge', [401, 403, 403, 403, 200]],
  ['GET /api/debtByAge/payers', [401, 403, 403, 403, 200]],
  ['GET /api/followUp/notCharged', [401, 403, 403, 403, 200]],
  ['GET /api/invoiceCSV', [401, 403, 403, 403, 200]],
  ['GET /api/invoiceLineCSV', [401, 403, 403, 403, 200]],
  ['GET /api/creditNoteCSV', [401, 403, 403, 403, 200]],
  ['GET /api/paymentCSV', [401, 403, 403, 403, 200]],
  ['GET /api/xeroCSV', [401, 403, 403, 403, 200]],
  ['GET /api/xeroFiles', [401, 403, 403, 403, 200]],
  ['POST /api/xeroFiles/download', [401, 403, 403, 403, 200], () => ({ body: { papers: [] } })],
  ['PUT /api/xeroExports', [401, 403, 403, 403, 204], () => ({ body: { papers: [], exported: true } })],
  [
    'GET /api/customer/:id/statement',
    [401, 403, 403, 403, 200],
    ({ customer }) => ({ url: `/api/customer/${customer.id}/statement` }),
  ],
  [
    'GET /api/accounts/:id/statement',
    [401, 403, 403, 403, 200],
    async ({ firm }) => {
      const { id } = await firm.admin.create('/api/accounts', { name: 'Calder Lettings' });
      return { url: `/api/accounts/${id}/statement` };
    },
  ],
];
