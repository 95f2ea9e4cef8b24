import { expect, test } from 'vitest';
import { beforeItGoes, mailingFirm } from '../../../test/mail.ts';
import { mergeCustomer } from '../../../test/merging.ts';
import { HOME, invoiced, tradingFirm } from '../../../test/money.ts';

const JULY = { to: '2026-07-31' };

async function remindingFirm(settings?: object) {
  const made = await mailingFirm(settings);
  const { firm, admin } = made;
  const dueHome = (name: string, more: object = {}) =>
    firm.addCustomer({
      lastName: name,
      address: `1 ${name} Road`,
      email: `${name.toLowerCase()}@example.com`,
      lastService: '2025-07-20',
      ...more,
    });
  const agent = await admin.create('/api/accounts', { name: 'Pennine Lets', email: 'lets@example.com' });
  return {
    ...made,
    agent,
    dueHome,
    book: ({ id }: { id: number }) =>
      firm.addJob({ customer_id: id, typeOfWork: 'Service', dateWorkCarriedOut: '2026-07-15' }),
    remind: async (body: object = JULY) => (await admin.post('/api/due/remind', body)).body,
    whoGotOne: async () => (await made.delivered()).flatMap(({ recipients }) => recipients),
  };
}

test('the preview says who gets one and why the others do not, and sending does just that', async () => {
  const { admin, dueHome, book, remind, whoGotOne } = await remindingFirm();
  const earlier = await dueHome('Earlier');
  await remind({ ...JULY, customer_id: earlier.id });
  await dueHome('Both', { lastFireService: '2025-07-25' });
  await book(await dueHome('Booked'));
  await dueHome('Out', { noReminders: true });
  await dueHome('None', { email: '' });
  await dueHome('Note', { email: 'ask her son' });
  await dueHome('Later', { lastService: '2025-08-20' });

  const { emails, skips, samples } = (await admin.post('/api/due/remind/preview', JULY)).body;
  expect(emails).toMatchObject([
    { name: 'Both', about: 'Boiler service and fire service, first due 20/07/2026' },
  ]);
  expect(skips.map(({ name, reason }: any) => `${name} ${reason}`)).toEqual([
    'Earlier reminded',
    'Booked booked',
    'Out opted-out',
    'None no-address',
    'Note no-address',
  ]);
  expect(samples[0].text).toContain('Boiler service: due 20 July 2026\nFire service: due 25 July 2026');
  expect(await remind()).toEqual({ queued: 1, skipped: 5 });
  expect(await whoGotOne()).toEqual(['earlier@example.com', 'both@example.com']);
});

test('nobody gets a second within 30 days, even from two requests at once', async () => {
  const { firm, admin, dueHome, remind, whoGotOne } = await remindingFirm();
  await dueHome('Ash');
  expect(
    (await Promise.all([remind(), remind()])).map(({ queued }) => queued).toSorted((a, b) => a - b),
  ).toEqual([0, 1]);
  await whoGotOne();
  expect((await admin.get('/api/due')).body[0]).toMatchObject([
    { remindedOn: '2026-07-01T00:00:00.000Z', reminderState: 'sent' },
  ]);
  firm.setTime('2026-07-30T22:00:00Z');
  expect(await remind()).toEqual({ queued: 0, skipped: 1 });
  firm.setTime('2026-07-31T09:00:00Z');
  expect(await remind()).toEqual({ queued: 1, skipped: 0 });
});

test('a request repeated with its key gets the first answer', async () => {
  const { admin, dueHome, messages } = await remindingFirm();
  const ask = async () => (await admin.post('/api/due/remind', JULY, { 'idempotency-key': 'one' })).body;
  await dueHome('Ash');
  const first = await ask();
  await dueHome('Birch');
  expect([await ask(), (await messages()).length]).toEqual([first, 1]);
});

test('an agent gets one list of their homes, and no tenant is written to', async () => {
  const { agent, dueHome, remind, delivered, messages } = await remindingFirm();
  const ash = await dueHome('Ash', { account_id: agent.id, gasCheckDue: '2026-06-10' });
  await dueHome('Birch', { account_id: agent.id });
  expect(await remind()).toEqual({ queued: 1, skipped: 0 });
  const [email, ...others] = await delivered();
  expect([email?.recipients, others]).toEqual([['lets@example.com'], []]);
  expect(email?.text).toContain(
    '1 Ash Road\nGas safety check: was due 10 June 2026\nBoiler service: due 20 July 2026\n\n1 Birch Road',
  );
  for (const owner of [`customer_id=${ash.id}`, `account_id=${agent.id}`])
    expect(await messages(owner)).toHaveLength(1);
});

test('only the ticked rows are taken, less whoever was unticked in the preview', async () => {
  const { dueHome, remind, whoGotOne } = await remindingFirm();
  const [ash, birch] = [await dueHome('Ash'), await dueHome('Birch'), await dueHome('Cedar')];
  const rows = [ash, birch].map(({ id }) => ({ customer_id: id, kind: 'boiler-service' }));
  expect(await remind({ ...JULY, rows, except: [{ customer_id: ash.id }] })).toEqual({
    queued: 1,
    skipped: 1,
  });
  expect(await whoGotOne()).toEqual(['birch@example.com']);
});

test.each([
  [{}, 'to'],
  [{ to: '2026-02-30' }, 'to'],
  [{ ...JULY, acount_id: 3 }, 'acount_id'],
])('%j is refused, and names %s', async (body, field) => {
  const { remind } = await remindingFirm();
  expect(Object.keys((await remind(body)).errors)).toEqual([field]);
});

test('with email off there is a preview, and nothing is queued', async () => {
  const { admin } = await tradingFirm();
  expect((await admin.post('/api/due/remind/preview', JULY)).status).toBe(200);
  expect((await admin.post('/api/due/remind', JULY)).body.code).toBe('not-configured');
});

test('each is checked again just before it goes', async () => {
  const { firm, admin, agent, dueHome, book, remind, delivered, messages } = await remindingFirm();
  const change = ({ id }: { id: number }, fields: object) => admin.put(`/api/customer/${id}`, fields);
  const homes = [];
  for (const name of ['Booked', 'Done', 'Out', 'Left', 'Let', 'Mistyped']) homes.push(await dueHome(name));
  const [booked, done, out, left, nowLet, mistyped] = homes;
  const flat = await dueHome('Flat', { account_id: agent.id });
  await dueHome('House', { account_id: agent.id });
  await beforeItGoes(firm, remind, async () => {
    await book(booked);
    await book(flat);
    await change(done, { lastService: '2026-07-01' });
    await change(out, { noReminders: true });
    await change(left, { currentCustomer: false });
    await change(nowLet, { account_id: agent.id });
    await change(mistyped, { email: 'right@example.com' });
  });

  const received = await delivered();
  expect(received.map(({ recipients }) => recipients.join())).toEqual([
    'right@example.com',
    'lets@example.com',
  ]);
  expect([received[1]?.text?.includes('House'), received[1]?.text?.includes('Flat')]).toEqual([true, false]);
  expect((await messages()).map(({ state }: any) => state).join()).toBe(`${'withdrawn,'.repeat(5)}sent,sent`);
  expect((await admin.get(`/api/due?customer_id=${flat.id}`)).body[0]).toMatchObject([{ remindedOn: null }]);
  expect((await admin.get('/api/messages')).body[1]).toBe(2);
  expect((await admin.get('/api/messages/status')).body.needsAttention).toBe(0);
});

test('an invoice goes ahead of the reminders that are waiting, which can be withdrawn together', async () => {
  const { firm, admin, customer, dueHome, remind, whoGotOne } = await remindingFirm();
  const invoice = await invoiced(firm, { customer_id: customer.id });
  await dueHome('Ash');
  await beforeItGoes(firm, remind, () => admin.post(`/api/invoices/${invoice.id}/send`));
  expect(await whoGotOne()).toEqual(['ann@example.com', 'ash@example.com']);

  await dueHome('Birch');
  await beforeItGoes(firm, remind, async () => {
    await admin.post(`/api/invoices/${invoice.id}/send`, { to: 'son@example.com' });
    expect((await admin.post('/api/messages/withdrawBulk')).body).toEqual({ messages: 1 });
  });
  expect((await whoGotOne()).slice(2)).toEqual(['son@example.com']);
});

test('by themselves they go once for each due date, in office hours, and never for what is overdue', async () => {
  const { firm, admin, mail, dueHome, whoGotOne, messages } = await remindingFirm();
  await dueHome('Soon');
  await dueHome('Late', { lastService: '2025-06-01' });
  await dueHome('Gone');
  await dueHome('Autumn', { lastService: '2025-09-30' });
  mail.refuse = (address) => (address.startsWith('gone') ? 550 : undefined);
  expect(await whoGotOne()).toEqual([]);

  firm.setTime('2026-07-01T16:00:00Z');
  await admin.put('/api/settings', { remindWeeksAhead: 12 });
  expect(await whoGotOne()).toEqual([]);
  for (const day of ['07-02', '07-03', '07-08', '08-20', '09-29']) {
    firm.setTime(`2026-${day}T08:00:00Z`);
    await firm.restart();
    await whoGotOne();
  }
  expect((await messages()).map(({ name, state, sentBy }: any) => `${name} ${state}${sentBy}`)).toEqual([
    'Soon sent',
    'Gone failed',
    'Autumn sent',
  ]);
});

test('by themselves they reach an agent once a week at most', async () => {
  const { firm, agent, dueHome, delivered } = await remindingFirm({ remindWeeksAhead: 2 });
  for (const day of [15, 16, 17])
    await dueHome(`Home${day}`, { account_id: agent.id, lastService: `2025-07-${day}` });
  for (let day = 1; day <= 9; day += 1) {
    firm.setTime(`2026-07-0${day}T11:00:00Z`);
    await delivered();
  }
  expect((await delivered()).map(({ text }) => text?.match(/Home\d+/g))).toEqual([
    ['Home15'],
    ['Home16', 'Home17'],
  ]);
});

test('fetching the unsubscribe link changes nothing, and posting to it opts out every record with that address', async () => {
  const { firm, admin, dueHome, remind, delivered } = await remindingFirm({ name: 'Calder <b>Heating</b>' });
  const ash = await dueHome('Ash');
  await remind();
  const [email] = await delivered();
  const url = /\/api\/unsubscribe\/[\w-]+/.exec(email?.text ?? '')?.[0] ?? '';
  const kept = await firm.addCustomer({ ...HOME, email: 'ash@example.com' });
  const [second, other] = [await dueHome('Second', { email: 'ASH@example.com' }), await dueHome('Other')];
  await mergeCustomer(firm, ash, kept);
  const flags = () =>
    Promise.all(
      [kept, second, other].map(async ({ id }) => (await admin.get(`/api/customer/${id}`)).body.noReminders),
    );

  const shown = await firm.app.inject({ url });
  expect([shown.body.includes('<form method="post">'), shown.body.includes('<b>Heating')]).toEqual([
    true,
    false,
  ]);
  expect((await firm.app.inject({ method: 'POST', url: `${url.slice(0, -1)}x` })).statusCode).toBe(404);
  expect(await flags()).toEqual([0, 0, 0]);
  for (const type of ['application/x-www-form-urlencoded', 'multipart/form-data; boundary=x']) {
    const posted = await firm.app.inject({
      method: 'POST',
      url,
      headers: { 'content-type': type },
      payload: 'List-Unsubscribe=One-Click',
    });
    expect(posted.statusCode).toBe(200);
  }
  expect(await flags()).toEqual([1, 1, 0]);
});

test('the link still works once the record that was reminded has been deleted as a duplicate', async () => {
  const { firm, admin, dueHome, remind, delivered } = await remindingFirm();
  const duplicate = await dueHome('Ash');
  await remind();
  const url = /\/api\/unsubscribe\/[\w-]+/.exec((await delivered())[0]?.text ?? '')?.[0] ?? '';
  const kept = await dueHome('Ash');
  expect((await admin.call('DELETE', `/api/customer/${duplicate.id}`)).status).toBe(204);
  await firm.app.inject({ method: 'POST', url });
  expect((await admin.get(`/api/customer/${kept.id}`)).body.noReminders).toBe(1);
});
