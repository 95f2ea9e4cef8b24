import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { graphFirm, mailingFirm } from '../../../test/mail.ts';

const TEST = '/api/messages/test';
const to = 'olive@example.com';

test('a test email says how it went, and leaves nothing on the queue', async () => {
  const { admin, mail, delivered, messages } = await mailingFirm(
    {},
    { env: { MAIL_FROM: 'Office <jobs@calder.example>' } },
  );
  const tried = async () => (await admin.post(TEST, { to })).body;
  expect(await tried()).toEqual({ outcome: 'sent', detail: expect.stringContaining(to) });
  expect(mail.received).toMatchObject([{ recipients: [to], from: { value: [{ name: 'Office' }] } }]);
  mail.mishap = () => 'drop';
  expect((await tried()).outcome).toBe('unsure');
  mail.refuse = () => 450;
  expect(await tried()).toEqual({ outcome: 'failed', detail: expect.stringContaining('450') });
  expect([await messages(), (await delivered()).length]).toEqual([[], 2]);
});

test('a test that goes ends the wait that a fault began', async () => {
  const { firm, admin, customer, microsoft, delivered, messages } = await graphFirm();
  microsoft.interrupt = () => ({ status: 503, headers: { 'retry-after': '600' } });
  const job = await firm.addJob({ customer_id: customer.id, dateWorkCarriedOut: '2026-08-03' });
  await admin.post('/api/messages', { kind: 'booking', id: job.id });
  await delivered();
  expect((await admin.get('/api/messages/status')).body.trouble).toContain('503');

  microsoft.interrupt = () => undefined;
  await admin.post(TEST, { to });
  expect((await admin.get('/api/messages/status')).body).toMatchObject({ queued: 1, trouble: '' });
  firm.setTime(firm.clock() + 2000);
  await delivered();
  expect(await messages()).toMatchObject([{ state: 'sent' }]);
});

test('it needs an address, and email to be on', async () => {
  const { admin } = await startFirm();
  for (const body of [{}, { to: '' }, { to: 'olive' }, { to: `${to}\r\nBcc: eve@example.com` }])
    expect(await admin.post(TEST, body)).toMatchObject({
      status: 400,
      body: { errors: { to: expect.any(String) } },
    });
  expect((await admin.post(TEST, { to })).status).toBe(409);
});
