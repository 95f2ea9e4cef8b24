import { expect, test } from 'vitest';
import { forget } from '../../../test/forgetting.ts';
import { beforeItGoes, mailingFirm } from '../../../test/mail.ts';
import { HOME, invoiced, pay } from '../../../test/money.ts';

/** Its invoices are for £120, and fall due on 15 July. */
async function chasingFirm(settings?: object) {
  const made = await mailingFirm(settings);
  const { firm, admin } = made;
  const payer = (name: string, more: object = {}) =>
    firm.addCustomer({
      ...HOME,
      firstName: '',
      lastName: name,
      email: `${name.toLowerCase()}@example.com`,
      ...more,
    });
  return {
    ...made,
    payer,
    bill: ({ id }: { id: number }) => invoiced(firm, { customer_id: id }),
    chase: async (body?: object) => (await admin.post('/api/invoices/chase', body)).body,
  };
}

test('each payer gets one email for all that is overdue, and the preview says who does not', async () => {
  const { firm, admin, payer, bill, chase, delivered } = await chasingFirm();
  const ash = await payer('Ash', { noReminders: true });
  await pay(admin, await bill(ash), 20);
  await bill(ash);
  await pay(admin, await bill(await payer('Paid')), 120);
  await bill(await payer('None', { email: '' }));
  const ahead = await payer('Ahead');
  await pay(admin, await bill(ahead), 240);
  await bill(ahead);

  firm.setTime('2026-07-15T09:00:00Z');
  expect(await chase()).toEqual({ queued: 0, skipped: 0 });
  firm.setTime('2026-07-16T09:00:00Z');
  expect(await chase({ daysOverdue: 2 })).toEqual({ queued: 0, skipped: 0 });
  expect((await admin.post('/api/invoices/chase/preview')).body).toMatchObject({
    emails: [{ name: 'Ash', about: '2 invoices, £220.00' }],
    skips: [
      { name: 'None', reason: 'no-address' },
      { name: 'Ahead', reason: 'in-credit' },
    ],
  });
  expect(await chase()).toEqual({ queued: 1, skipped: 2 });
  const [email] = await delivered();
  expect(email?.text).toMatch(/£220.00 is overdue:\n\n\S+: £100.00, due 15 July 2026\n\S+: £120.00/);
  expect([email?.attachments.length, email?.text?.includes('unsubscribe')]).toEqual([2, false]);

  firm.setTime('2026-07-22T09:00:00Z');
  expect((await admin.get('/api/invoices/1')).body.chasedOn).toBe('2026-07-16T00:00:00.000Z');
  expect(await chase({ customer_id: ash.id })).toEqual({ queued: 0, skipped: 2 });
  firm.setTime('2026-07-23T09:00:00Z');
  expect(await chase({ customer_id: ash.id })).toEqual({ queued: 1, skipped: 0 });
});

test('nobody is chased for what they have paid, or been credited, since it was queued', async () => {
  const { firm, admin, payer, bill, chase, delivered, messages } = await chasingFirm();
  const [paid, credited, part] = [
    await bill(await payer('Paid')),
    await bill(await payer('Credited')),
    await bill(await payer('Part')),
  ];
  firm.setTime('2026-08-01T09:00:00Z');
  await beforeItGoes(firm, chase, async () => {
    await pay(admin, paid, 120);
    await admin.create(`/api/invoices/${credited.id}/creditNotes`, {});
    await pay(admin, part, 70);
  });
  expect(await delivered()).toMatchObject([
    { recipients: ['part@example.com'], text: expect.stringContaining('£50.00 is overdue') },
  ]);
  expect(await messages()).toMatchObject([
    { state: 'withdrawn' },
    { state: 'withdrawn' },
    { text: expect.stringContaining('£50.00') },
  ]);
});

test('an agent with many invoices gets a statement, and has their credit taken off', async () => {
  const { firm, admin, customer, chase, delivered } = await chasingFirm();
  const { id } = await admin.create('/api/accounts', {
    name: 'Lets',
    address: '1 High St',
    email: 'lets@example.com',
  });
  const bill = () => invoiced(firm, { account_id: id, customer_id: customer.id });
  await pay(admin, await bill(), 130);
  for (let count = 0; count < 4; count += 1) await bill();
  firm.setTime('2026-08-01T09:00:00Z');
  await chase();
  const [email] = await delivered();
  expect(email).toMatchObject({
    recipients: ['lets@example.com'],
    attachments: [{ filename: 'Statement.pdf' }],
  });
  expect(email?.text).toMatch(/£470.00 is overdue.*\(12 Mill Lane, HX2 7AB\).*Less your credit of £10.00/s);
});

test('by itself it chases on the set day, then fortnightly, three times in all', async () => {
  const { firm, customer, bill, delivered, messages } = await chasingFirm({ chaseAfterDays: 5 });
  await bill(customer);
  for (const day of ['07-19', '07-20', '07-21', '08-02', '08-03', '08-17', '08-31', '12-01']) {
    firm.setTime(`2026-${day}T11:00:00Z`);
    await delivered();
  }
  const days = (await messages()).map(({ triedAt }: any) => new Date(triedAt).toISOString().slice(5, 10));
  expect(days).toEqual(['07-20', '08-03', '08-17']);
});

test("a new tenant is not sent the last one's invoice, or chased for it, and a new address is no new tenant", async () => {
  const { firm, admin, payer, bill, chase, delivered } = await chasingFirm();
  const [left, stayed] = [await payer('Left'), await payer('Stayed')];
  const invoice = await bill(left);
  await bill(stayed);
  firm.setTime('2026-08-01T09:00:00Z');
  await beforeItGoes(firm, chase, async () => {
    await admin.put(`/api/customer/${left.id}`, { lastName: 'Newcomer', email: 'newcomer@example.com' });
    await admin.put(`/api/customer/${stayed.id}`, { title: 'Dr', email: 'work@example.com' });
  });
  await delivered();
  expect((await admin.post('/api/invoices/chase/preview')).body.skips[0]).toMatchObject({
    name: 'Left',
    reason: 'former-occupant',
  });
  for (const ask of [
    { kind: 'invoice', id: invoice.id },
    { kind: 'statement', customer_id: left.id },
  ])
    expect((await admin.post('/api/messages/preview', ask)).body.cautions[0].text).toContain(
      'made out to Left',
    );
  await admin.post(`/api/invoices/${invoice.id}/send`);
  expect((await delivered()).flatMap(({ recipients }) => recipients)).toEqual([
    'work@example.com',
    'left@example.com',
  ]);
});

test('an account is still sent, and chased for, the invoice of a home that has been forgotten', async () => {
  const { firm, admin, customer, chase, delivered, messages } = await chasingFirm();
  const { id } = await admin.create('/api/accounts', {
    name: 'Lets',
    address: '1 High St',
    email: 'lets@example.com',
  });
  const invoice = await invoiced(firm, { account_id: id, customer_id: customer.id });
  expect((await forget(firm, customer)).status).toBe(200);
  firm.setTime('2026-08-01T09:00:00Z');
  await admin.post(`/api/invoices/${invoice.id}/send`);
  await chase();
  expect((await delivered()).map(({ text }) => text?.includes('Mill Lane'))).toEqual([false, false]);
  expect(await messages(`customer_id=${customer.id}`)).toEqual([]);
});
