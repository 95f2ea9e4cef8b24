import { issueAs } from '../documents.ts';
import type { Row } from '../permission-row.ts';

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  [
    'GET /api/jobsheets',
    [401, 403, 200, 403, 200],
    ({ customer }) => ({ url: `/api/jobsheets?customer_id=${customer.id}` }),
  ],
  [
    'GET /api/jobsheets/file/:path',
    [401, 403, 200, 403, 200],
    async ({ firm, job, customer }) => {
      await issueAs(firm.erin, { job, customer });
      const [[document]] = (await firm.admin.get(`/api/jobsheets?customer_id=${customer.id}`)).body;
      return { url: `/api/jobsheets/file/${document.path}` };
    },
  ],
  ['GET /api/documents/dangers', [401, 403, 403, 403, 200], () => ({ url: '/api/documents/dangers' })],
  [
    'POST /api/documents/:id/void',
    [401, 403, 403, 403, 200],
    async ({ firm, job, customer }) => {
      await issueAs(firm.erin, { job, customer });
      const [documents] = (await firm.admin.get(`/api/jobsheets?customer_id=${customer.id}`)).body;
      return { url: `/api/documents/${documents.at(-1).id}/void`, body: { reason: 'Issued in error' } };
    },
  ],
];
