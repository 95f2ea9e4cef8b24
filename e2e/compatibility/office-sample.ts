import { hash } from 'node:crypto';
import { HOME, invoiced, line, pay, reread, SELLER } from '../../api/test/money.ts';
import type { TestFirm } from '../../api/test/open-firm.ts';
import { draftQuote, sentQuote } from '../../api/test/quotes.ts';

/** What each address answered. A PDF is given by its checksum. */
export type OfficeReplies = Record<string, unknown>;

/** One of each record that no phone holds, for a customer whom nobody is to visit. It gives the calls that read them. */
export async function fillOffice(firm: TestFirm): Promise<string[]> {
  const { admin } = firm;
  const messageWording = [
    { kind: 'invoice', subject: 'Our invoice {number}', text: 'Dear {name}, it is for {total}.' },
  ];
  await admin.put('/api/settings', { ...SELLER, messageWording });
  const account = await admin.create('/api/accounts', {
    name: 'Pennine Lets',
    address: '1 High St',
    email: 'lets@example.com',
  });
  const customer = await firm.addCustomer({
    ...HOME,
    email: 'ann@example.com',
    account_id: account.id,
    gasCheckDue: '2026-07-20',
  });
  const billed = { customer_id: customer.id, account_id: null };

  const invoice = await invoiced(firm, {
    ...billed,
    lines: [line(100), line(12.5, { quantity: 2.5, vatRate: 5 })],
  });
  await pay(admin, invoice, 50);
  const note = await admin.create(`/api/invoices/${invoice.id}/creditNotes`, {
    lines: [{ id: invoice.lines[1].id, quantity: 1 }],
  });
  // Forget keeps an invoice that is still owed, and its guard looks for every trace.
  await pay(admin, invoice, (await reread(admin, invoice)).balance);
  const draft = await admin.create('/api/invoices', { ...billed, lines: [line(80)] });
  const quotes = [await sentQuote(admin, customer, billed), await draftQuote(admin, customer, billed)];

  // Nothing drains this firm's queue, so these stay on it.
  firm.store.sendsEmail = true;
  await admin.post(`/api/invoices/${invoice.id}/send`);
  await admin.post('/api/due/remind', { to: '2026-07-31', account_id: account.id });
  firm.store.sendsEmail = false;

  return [
    'settings',
    `accounts/${account.id}`,
    `due?account_id=${account.id}`,
    ...[invoice, draft].map(({ id }) => `invoices/${id}`),
    ...quotes.map(({ id }) => `quotes/${id}`),
    ...[`invoices/${invoice.id}`, `creditNotes/${note.id}`, `quotes/${quotes[0].id}`].map(
      (paper) => `${paper}/pdf`,
    ),
    `messages?customer_id=${customer.id}`,
  ].map((path) => `/api/${path}`);
}

export async function officeReplies({ admin }: TestFirm, urls: string[]): Promise<OfficeReplies> {
  const replies: OfficeReplies = {};
  for (const url of urls) {
    const { status, body, bytes } = await admin.get(url);
    if (status !== 200) throw new Error(`${url} answered ${status}.`);
    replies[url] = url.endsWith('/pdf') ? hash('sha256', bytes) : body;
  }
  return replies;
}
