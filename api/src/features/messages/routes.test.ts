import { expect, test } from 'vitest';
import { mailingFirm } from '../../../test/mail.ts';
import { invoiced } from '../../../test/money.ts';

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
