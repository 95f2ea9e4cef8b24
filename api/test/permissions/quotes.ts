import { issueAs, jobSheetRecord } from '../documents.ts';
import { HOME, SELLER } from '../money.ts';
import type { Row, Scene } from '../permission-row.ts';
import { ACCEPTANCE, actOn, draftQuote } from '../quotes.ts';

async function aDraft({ firm }: Scene) {
  await firm.admin.put('/api/settings', SELLER);
  return draftQuote(firm.admin, await firm.addCustomer(HOME), { deposit: 10 });
}

const sent = async (scene: Scene) => actOn(scene.firm.admin, await aDraft(scene), 'markSent');
const accepted = async (scene: Scene) => actOn(scene.firm.admin, await sent(scene), 'accept', ACCEPTANCE);

function onQuote(route: Row[0], status: number, make: typeof aDraft, body?: object): Row {
  const [, url = ''] = route.split(' ');
  const request = async (scene: Scene) => ({ url: url.replace(':id', (await make(scene)).id), body });
  return [route, [401, 403, 403, 403, status], request];
}

async function onSheet({ firm, job, customer }: Scene) {
  await issueAs(firm.erin, { job, customer, record: jobSheetRecord() });
  const [[sheet]] = (await firm.admin.get(`/api/jobsheets?customer_id=${customer.id}`)).body;
  return { url: `/api/furtherWork/${sheet.id}` };
}

// No token, no role, an engineer on the job, an engineer not on it, an admin.
export const rows: Row[] = [
  ['GET /api/quotes', [401, 403, 403, 403, 200], () => ({})],
  ['GET /api/quotes/counts', [401, 403, 403, 403, 200], () => ({})],
  ['POST /api/quotes', [401, 403, 403, 403, 201], ({ customer }) => ({ body: { customer_id: customer.id } })],
  onQuote('GET /api/quotes/:id', 200, aDraft),
  onQuote('PUT /api/quotes/:id', 200, aDraft, { notes: 'Thank you' }),
  onQuote('DELETE /api/quotes/:id', 204, aDraft),
  onQuote('GET /api/quotes/:id/pdf', 200, aDraft),
  onQuote('POST /api/quotes/:id/markSent', 200, aDraft),
  onQuote('POST /api/quotes/:id/copy', 201, aDraft),
  onQuote('POST /api/quotes/:id/revise', 201, sent),
  onQuote('POST /api/quotes/:id/extend', 200, sent, { validUntil: '2026-12-01' }),
  onQuote('POST /api/quotes/:id/decline', 200, sent),
  onQuote('POST /api/quotes/:id/accept', 200, sent, ACCEPTANCE),
  onQuote('POST /api/quotes/:id/earlyStart', 200, accepted, { earlyStart: true }),
  onQuote('POST /api/quotes/:id/deposit', 200, accepted),
  onQuote('POST /api/quotes/:id/reopen', 200, accepted),
  ['GET /api/furtherWork', [401, 403, 403, 403, 200], () => ({})],
  ['GET /api/furtherWork/:id', [401, 403, 403, 403, 200], onSheet],
  [
    'PUT /api/furtherWork/:id',
    [401, 403, 403, 403, 200],
    async (scene) => ({ ...(await onSheet(scene)), body: { notNeeded: true } }),
  ],
];
