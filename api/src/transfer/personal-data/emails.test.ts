import { expect, test } from 'vitest';
import { gasSafetyRecord, issueAs } from '../../../test/documents.ts';
import { emailedHomes } from '../../../test/emailed-homes.ts';
import { downloadOf, forget, MARK, marked, previewOf, tracesIn } from '../../../test/forgetting.ts';
import { beforeItGoes } from '../../../test/mail.ts';
import { invoiced } from '../../../test/money.ts';

async function twoLetHomes() {
  const made = await emailedHomes();
  const onAccount = { account_id: made.agent.id };
  const home = await made.dueHome(marked('name'), onAccount);
  return { ...made, home, neighbour: await made.dueHome('Elm', onAccount) };
}

test("Forget leaves no byte of their emails, and their agent's list still counts for the other home", async () => {
  const { firm, admin, mail, home, remind, delivered, messages } = await twoLetHomes();
  const job = await firm.addJob({ customer_id: home.id, typeOfWork: 'Repair' });
  const confirm = (text: string) =>
    admin.post(
      '/api/messages',
      { kind: 'booking', id: job.id, text },
      { 'idempotency-key': text.slice(0, 3) },
    );
  await remind();
  await confirm(marked('sent'));
  await delivered();
  await admin.post('/api/messages/1/dismiss', {}, { 'idempotency-key': 'list' });
  await admin.put(`/api/customer/${home.id}`, { address: marked('moved') });
  await beforeItGoes(
    firm,
    () => confirm(marked('queued')),
    async () => {
      expect((await previewOf(firm, home)).erased).toMatchObject({ emails: 2, emailMentions: 1 });
      const { data, all } = await downloadOf(firm, home);
      expect(data.emails).toMatchObject([
        { text: marked('sent'), state: 'Sent' },
        { state: 'Waiting to send' },
      ]);
      expect(data.emailsToTheLandlord).toMatchObject([{ about: 'Reminder to a landlord or agent' }]);
      expect(all).not.toContain('Elm');
      await forget(firm, home);
    },
  );

  expect(tracesIn(firm.dataDir)).toEqual([]);
  expect(await delivered()).toHaveLength(2);
  const asSent = mail.received.find(({ recipients }) => recipients[0] === 'lets@example.com');
  expect(asSent?.text).toContain(MARK);
  expect(await messages()).toMatchObject([
    {
      state: 'sent',
      text: expect.stringContaining('is due:\n\n1 Elm Road\nBoiler service: due 20 July 2026\n\nTo'),
    },
  ]);
  expect(await remind()).toEqual({ queued: 0, skipped: 1 });
});

test("an agent's certificates and chase lose the home, and the chase still counts", async () => {
  const { firm, admin, agent, home, neighbour, delivered, messages } = await twoLetHomes();
  for (const customer of [home, neighbour]) {
    const job = await firm.addJob({
      customer_id: customer.id,
      appuser_id: firm.erin.id,
      typeOfWork: 'Repair',
    });
    await issueAs(firm.erin, { job, customer, record: gasSafetyRecord() });
  }
  const { number } = await invoiced(firm, { customer_id: home.id, account_id: agent.id });
  const text = `Both attached.\nMind the dog at ${home.address}.`;
  await admin.post('/api/messages', {
    kind: 'certificates',
    account_id: agent.id,
    homes: [home.id, neighbour.id],
    text,
  });
  firm.setTime('2026-08-25T09:00:00Z');
  await admin.post('/api/invoices/chase', {});
  expect(await delivered()).toHaveLength(2);

  await forget(firm, home);
  expect(await messages()).toMatchObject([
    { text: 'Both attached.', attachments: [{ fileName: expect.stringContaining('1 Elm Road') }] },
    { text: expect.stringContaining(`${number}: £120.00`) },
  ]);
  expect(JSON.stringify(await messages())).not.toContain(MARK);
  expect((await admin.post('/api/invoices/chase', {})).body).toEqual({ queued: 0, skipped: 1 });
});

test('a deleted home leaves the list at once, where a later Forget could not find it', async () => {
  const { firm, admin, agent, home, neighbour, remind, delivered, messages } = await twoLetHomes();
  await remind();
  await delivered();
  expect((await admin.delete(`/api/customer/${home.id}`)).status).toBeLessThan(300);
  await forget(firm, home);
  expect(tracesIn(firm.dataDir)).toEqual([]);
  expect(await messages()).toHaveLength(1);

  await admin.put(`/api/customer/${neighbour.id}`, { account_id: null });
  expect((await admin.delete(`/api/accounts/${agent.id}`)).status).toBeLessThan(300);
  expect(await messages()).toEqual([]);
});

test('the confirmation of a job that is deleted before it goes is never sent', async () => {
  const { firm, admin, customer, delivered, messages } = await emailedHomes();
  const { id } = await firm.addJob({ customer_id: customer.id });
  await beforeItGoes(
    firm,
    () => admin.post('/api/messages', { kind: 'booking', id }),
    () => admin.delete(`/api/items/${id}`),
  );
  expect(await delivered()).toEqual([]);
  expect(await messages()).toMatchObject([{ state: 'failed' }]);
  expect((await admin.delete(`/api/customer/${customer.id}`)).status).toBeLessThan(300);
  expect(await messages()).toEqual([]);
});
