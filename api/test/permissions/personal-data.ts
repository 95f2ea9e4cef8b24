import type { TestFirm } from '../open-firm.ts';
import type { Row } from '../permission-row.ts';

const ofACustomer =
  (action: string) =>
  async ({ firm }: { firm: TestFirm }) => ({
    url: `/api/customer/${(await firm.addCustomer()).id}/${action}`,
  });

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/customer/:id/data', [401, 403, 403, 403, 200], ofACustomer('data')],
  ['GET /api/customer/:id/forget', [401, 403, 403, 403, 200], ofACustomer('forget')],
  ['POST /api/customer/:id/forget', [401, 403, 403, 403, 200], ofACustomer('forget')],
];
