import { expect, test } from 'vitest';
import { beforeItGoes, mailingFirm } from '../../../test/mail.ts';
import { invoiced, line, pay, tradingFirm } from '../../../test/money.ts';
import { draftQuote } from '../../../test/quotes.ts';

test('an invoice goes to its payer once, however often it is asked for', async () => {
  const { firm, admin, customer, delivered, messages } = await mailingFirm();
  const invoice = await invoiced(firm, { customer_id: customer.id });
  const answer = await admin.post(`/api/invoices/${invoice.id}/send`);
  expect(answer).toMatchObject({ status: 202, body: { to: 'ann@example.com', state: 'queued' } });
  await delivered();
  await admin.post(`/api/invoices/${invoice.id}/send`);

  expect(await delivered()).toMatchObject([
    { recipients: ['ann@example.com'], subject: answer.body.subject },
  ]);
  expect(await messages(`customer_id=${customer.id}`)).toMatchObject([
    { state: 'sent', sentBy: 'Olive Office' },
  ]);
});

async function withInvoice(settings?: object) {
  const made = await mailingFirm(settings);
  const invoice = await invoiced(made.firm, { customer_id: made.customer.id });
  const ask = { kind: 'invoice', id: invoice.id };
  return {
    ...made,
    invoice,
    preview: async () => (await made.admin.post('/api/messages/preview', ask)).body,
    send: (edit?: object, headers?: Record<string, string>) =>
      made.admin.post(`/api/invoices/${invoice.id}/send`, edit, headers),
  };
}

test('it can be sent a second time on purpose, and the preview says that it has gone before', async () => {
  const { preview, send, delivered } = await withInvoice();
  for (const key of ['first', 'first', 'second']) {
    await send({}, { 'idempotency-key': key });
    await delivered();
  }
  expect(await delivered()).toHaveLength(2);
  expect((await preview()).earlier).toMatchObject([{ state: 'sent', to: 'ann@example.com' }]);
});

test('what cannot be sent says why, and queues nothing', async () => {
  const { admin, customer, invoice, send, messages } = await withInvoice();
  const draft = await admin.create('/api/invoices', { customer_id: customer.id, lines: [line(1)] });
  expect((await admin.post(`/api/invoices/${draft.id}/send`)).body.code).toBe('not-issued');
  for (const to of ['', 'ann', 'ann@example.com\r\nBcc: eve@example.com'])
    expect((await send({ to })).body.errors).toHaveProperty('to');
  await admin.put(`/api/customer/${customer.id}`, { email: '' });
  expect(await send()).toMatchObject({ status: 409, body: { detail: 'Ann Ashworth has no email address.' } });
  await admin.create(`/api/invoices/${invoice.id}/creditNotes`, {});
  expect((await send({ to: 'ann@example.com' })).body.detail).toContain('has been cancelled');
  expect(await messages()).toEqual([]);
});

test('with email off there is a preview for the mail app, and no queue', async () => {
  const { firm, admin } = await tradingFirm();
  const { id, number } = await invoiced(firm);
  expect((await admin.post('/api/messages/preview', { kind: 'invoice', id })).body.subject).toContain(number);
  expect((await admin.post(`/api/invoices/${id}/send`)).body.code).toBe('not-configured');
});

test("the wording in Settings is filled in, a name's own braces stay, and an unknown blank is refused", async () => {
  const wording = {
    kind: 'invoice',
    subject: '{ Number } for {name}',
    text: 'Hello {name}. You owe {total}.',
  };
  const { admin, customer, invoice, preview } = await withInvoice({ messageWording: [wording] });
  await admin.put(`/api/customer/${customer.id}`, { firstName: '{total}\n$&' });
  expect(await preview()).toMatchObject({
    subject: `${invoice.number} for {total} $& Ashworth`,
    text: 'Hello {total}\n$& Ashworth. You owe £120.00.',
  });
  const refused = await admin.put('/api/settings', {
    messageWording: [{ ...wording, text: '{totl} {constructor}' }],
  });
  expect(refused.body.errors).toEqual({
    'messageWording.0.text': 'Has no blank called {totl} or {constructor}',
  });
});

test('a payment between the preview and Send is refused, and one after it is written in', async () => {
  const { firm, admin, invoice, preview, send, delivered } = await withInvoice();
  const { stamp } = await preview();
  await pay(admin, invoice, 20);
  expect((await send({ stamp })).body.code).toBe('stale');
  await beforeItGoes(
    firm,
    async () => send(await preview()),
    () => pay(admin, invoice, 100),
  );
  expect((await delivered())[0]?.text).toContain('It has been paid, with thanks.');
});

test('edited words go as they were typed, unless they have become untrue', async () => {
  const { firm, admin, invoice, preview, send, delivered, messages } = await withInvoice();
  const { text } = await preview();
  const both = async () => [await send({ text: `${text} PS` }), await send({ text: 'As promised, {name}.' })];
  await beforeItGoes(firm, both, () => pay(admin, invoice, 120));
  expect(await delivered()).toMatchObject([{ text: expect.stringContaining('As promised, {name}.') }]);
  expect((await messages())[0]).toMatchObject({
    state: 'failed',
    needsAttention: 1,
    reason: expect.stringContaining('Payment is due'),
  });
});

test('a failure needs attention until it is dismissed, or sent again to the corrected address', async () => {
  const { admin, mail, customer, send, delivered } = await withInvoice();
  mail.refuse = (address) => (address.startsWith('right') ? undefined : 550);
  const first = (await send()).body;
  const [second] = (await admin.post('/api/messages', { kind: 'statement', customer_id: customer.id })).body;
  await delivered();
  const waiting = async () => (await admin.get('/api/messages/status')).body.needsAttention;
  expect(await waiting()).toBe(2);

  await admin.post(`/api/messages/${second.id}/dismiss`);
  await admin.put(`/api/customer/${customer.id}`, { email: 'right@example.com' });
  for (let times = 0; times < 2; times += 1) {
    await admin.post(`/api/messages/${first.id}/again`);
    await delivered();
  }
  expect([await delivered(), await waiting()]).toMatchObject([[{ recipients: ['right@example.com'] }], 0]);
  expect((await admin.post(`/api/messages/${first.id}/withdraw`)).status).toBe(409);
});

test('emailing a draft quote numbers it, as its preview said, and a refusal leaves it a draft', async () => {
  const { admin, customer, delivered } = await mailingFirm();
  const ask = { kind: 'quote', id: (await draftQuote(admin, customer)).id };
  const quote = async () => (await admin.get(`/api/quotes/${ask.id}`)).body;
  const { subject, stamp } = (await admin.post('/api/messages/preview', ask)).body;
  await admin.post('/api/messages', { ...ask, to: 'nobody' });
  expect((await quote()).status).toBe('draft');
  await admin.post('/api/messages', { ...ask, stamp });
  expect(subject).toContain((await quote()).number);
  expect(await delivered()).toMatchObject([{ subject }]);
});

test('a confirmation follows a visit that moves, holds none of the notes, and stops if it is cancelled', async () => {
  const { firm, admin, customer, delivered, messages } = await mailingFirm();
  const booking = {
    customer_id: customer.id,
    appuser_id: firm.erin.id,
    slot: 'morning',
    typeOfWork: 'Service',
  };
  const job = await firm.addJob({
    ...booking,
    dateWorkCarriedOut: '2026-07-06',
    workCarriedOut: 'Slow payer',
  });
  const [visit] = (await admin.get(`/api/appUsers/${job.id}`)).body;
  const confirm = () => admin.post('/api/messages', { kind: 'booking', id: job.id });
  await beforeItGoes(firm, confirm, () => admin.put(`/api/appUsers/${visit.id}`, { slot: '14:30' }));
  const [email] = await delivered();
  expect(email?.text).toContain(
    'boiler service at 12 Mill Lane, HX2 7AB for:\n\nMonday 6 July 2026, arriving at 14:30',
  );
  expect(email?.text).not.toContain('Slow payer');

  await admin.put(`/api/appUsers/${visit.id}`, { slot: '' });
  await beforeItGoes(firm, confirm, () => admin.put(`/api/appUsers/${visit.id}`, { status: 'cancelled' }));
  expect([(await delivered()).length, (await messages())[1].state]).toEqual([1, 'failed']);
});

test('a repeated request does not send again what may have gone', async () => {
  const { firm, mail, send, delivered } = await withInvoice();
  mail.mishap = () => 'drop';
  await send();
  await delivered();
  expect((await send()).body.state).toBe('unsure');
  firm.setTime(firm.clock() + 60_000);
  expect(await delivered()).toHaveLength(1);
});

test('a failure that has been put right leaves the dashboard, and cannot be sent again as well', async () => {
  const { admin, mail, send, delivered } = await withInvoice();
  mail.refuse = (address) => (address.startsWith('wrong') ? 550 : undefined);
  const { id } = (await send({ to: 'wrong@example.com' })).body;
  await delivered();
  await send();
  expect((await admin.post('/api/messages/sendFailedAgain')).body).toEqual({ messages: 0 });
  expect((await admin.post(`/api/messages/${id}/again`, { to: 'ann@example.com' })).body.detail).toContain(
    'emailed again since',
  );
  expect(await delivered()).toHaveLength(1);
});

test('an address that is refused beside one that is not becomes a failure of its own', async () => {
  const { admin, mail, send, delivered, messages } = await withInvoice();
  mail.refuse = (address) => (address.startsWith('son') ? 450 : undefined);
  await send({ to: 'ann@example.com, son@Example.com' });
  await delivered();
  expect(await messages()).toMatchObject([
    { to: 'ann@example.com', state: 'sent', reason: '' },
    {
      to: 'son@Example.com',
      needsAttention: 1,
      reason: expect.stringContaining('450'),
    },
  ]);
  mail.refuse = () => undefined;
  await admin.post('/api/messages/sendFailedAgain');
  expect((await delivered()).map(({ recipients }) => recipients.join())).toEqual([
    'ann@example.com',
    'son@Example.com',
  ]);
});

test('a confirmation is out of date while its visit is not as they were told', async () => {
  const { firm, admin, customer, delivered, messages } = await mailingFirm();
  const job = await firm.addJob({ customer_id: customer.id, dateWorkCarriedOut: '2026-07-06' });
  const ask = { kind: 'booking', id: job.id };
  await admin.post('/api/messages', ask);
  await delivered();
  const visit = await admin.create('/api/appUsers', { item_id: job.id, appuser_id: firm.erin.id });
  async function after(edit: object) {
    await admin.put(`/api/appUsers/${visit.id}`, edit);
    return [
      (await messages())[0].isOutdated,
      (await admin.post('/api/messages/preview', ask)).body.earlier?.length,
    ];
  }
  expect(await after({ slot: 'morning' })).toEqual([0, 1]);
  expect(await after({ dateStart: '2026-07-13', dateEnd: '2026-07-13' })).toEqual([1, 0]);
  expect(await after({ dateStart: '2026-07-06', dateEnd: '2026-07-06' })).toEqual([0, 1]);
  expect(await after({ status: 'cancelled' })).toEqual([1, undefined]);
});

test('wording with half a blank is refused', async () => {
  const { admin } = await tradingFirm();
  const refused = await admin.put('/api/settings', {
    messageWording: [{ kind: 'chase', subject: 'Late', text: 'Hi {name, pay up' }],
  });
  expect(refused.body.errors).toEqual({ 'messageWording.0.text': 'Has a { or a } with no partner' });
});
