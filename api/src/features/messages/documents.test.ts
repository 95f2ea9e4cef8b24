import { expect, test } from 'vitest';
import { gasSafetyRecord, issueAs, jobSheetRecord } from '../../../test/documents.ts';
import type { Issuing } from '../../../test/documents.ts';
import { beforeItGoes, mailingFirm } from '../../../test/mail.ts';

async function letFirm(settings?: object) {
  const made = await mailingFirm(settings);
  const { firm, admin, customer } = made;
  const agent = await admin.create('/api/accounts', { name: 'Pennine Lets', email: 'lets@example.com' });
  await admin.put(`/api/customer/${customer.id}`, { account_id: agent.id });
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: firm.erin.id });
  async function issue(more: Partial<Issuing> = {}) {
    const { uid } = await issueAs(firm.erin, { job, customer, record: gasSafetyRecord(), ...more });
    const [listed] = (await admin.get(`/api/jobsheets?customer_id=${customer.id}`)).body;
    return listed.find((document: any) => document.uid === uid);
  }
  const withdraw = ({ id }: { id: number }) =>
    admin.post(`/api/documents/${id}/void`, { reason: 'Wrong flat' });
  return { ...made, agent, issue, withdraw };
}

test('a gas record is for the landlord and a job sheet for the occupant, unless the other is chosen', async () => {
  const { admin, issue } = await letFirm();
  const to = async ({ id }: { id: number }, recipient?: string) =>
    (await admin.post('/api/messages/preview', { kind: 'document', id, recipient })).body.to;
  const [record, sheet] = [await issue(), await issue({ record: jobSheetRecord() })];
  expect([await to(record), await to(record, 'customer'), await to(sheet)]).toEqual([
    'lets@example.com',
    'ann@example.com',
    'ann@example.com',
  ]);
});

test('a void document is never sent, even if it was queued first', async () => {
  const { firm, admin, agent, customer, issue, withdraw, delivered, messages } = await letFirm();
  const record = await issue();
  const asks = [
    { kind: 'document', id: record.id },
    { kind: 'certificates', account_id: agent.id, homes: [customer.id] },
  ];
  const askBoth = () => Promise.all(asks.map(async (ask) => (await admin.post('/api/messages', ask)).status));
  await beforeItGoes(firm, askBoth, () => withdraw(record));
  expect(await delivered()).toEqual([]);
  const stopped = { state: 'failed', reason: expect.stringContaining('is void') };
  expect(await messages()).toMatchObject([stopped, stopped]);
  expect(await askBoth()).toEqual([409, 409]);
  expect((await admin.post('/api/messages/1/again')).status).toBe(409);
});

test("an agent is not sent another's certificates, and is told which homes have none", async () => {
  const { firm, admin, agent, customer, issue, delivered } = await letFirm();
  await issue();
  const bare = await firm.addCustomer({ address: '2 Bare Street', account_id: agent.id });
  const other = await admin.create('/api/accounts', { name: 'Other', email: 'other@example.com' });
  const ask = { kind: 'certificates', account_id: agent.id, homes: [customer.id, bare.id] };
  expect((await admin.post('/api/messages/preview', ask)).body).toMatchObject({
    attachments: [{ fileName: expect.stringContaining('12 Mill Lane') }],
    cautions: [{ text: '1 home is left out, with no certificate: 2 Bare Street.' }],
  });
  expect((await admin.post('/api/messages', { ...ask, account_id: other.id })).status).toBe(409);
  const move = () => admin.put(`/api/customer/${customer.id}`, { account_id: other.id });
  await beforeItGoes(firm, () => admin.post('/api/messages', ask), move);
  expect(await delivered()).toEqual([]);
});

test('a gas record goes to the landlord as it arrives, once that is turned on, but not when it is sent again', async () => {
  const { admin, issue, delivered } = await letFirm();
  await issue();
  await admin.put('/api/settings', { sendGasRecords: true });
  await issue({ record: jobSheetRecord() });
  await issue({ resent: true });
  const { number } = await issue();
  expect(await delivered()).toMatchObject([
    { recipients: ['lets@example.com'], text: expect.stringContaining(number) },
  ]);
});

test('a landlord with no address does not hold up the record, and the office is told', async () => {
  const { admin, agent, issue, delivered, messages } = await letFirm({ sendGasRecords: true });
  await admin.put(`/api/accounts/${agent.id}`, { email: '' });
  expect(await issue()).toBeDefined();
  await delivered();
  expect(await messages()).toMatchObject([
    { needsAttention: 1, reason: 'Pennine Lets has no email address.' },
  ]);
});
