import { expect, test } from 'vitest';
import { formOf } from '../../../test/caller.ts';
import type { Caller } from '../../../test/caller.ts';
import { HOME, invoiced, line, tradingFirm } from '../../../test/money.ts';
import { readPdf } from '../../../test/pdf-text.ts';
import { picture } from '../../../test/pictures.ts';

const pdfAt = async (admin: Caller, path: string) => readPdf((await admin.get(`/api/${path}/pdf`)).bytes);

test('a VAT invoice and its credit note say all that they must, with names as text', async () => {
  const { firm, admin } = await tradingFirm({ companyNumber: '00000001' });
  await admin.create('/api/settings/logo', formOf({ image: await picture() }));
  const account = await admin.create('/api/accounts', { name: 'Łukasz Żółć', address: '9 Park Row' });
  const home = await firm.addCustomer({ ...HOME, account_id: account.id });
  const job = await firm.addJob({ customer_id: home.id, orderNumber: 'PO-77' });
  const lines = [
    line(42.33, { quantity: 1.5, description: '=1+1', item_id: job.id }),
    line(10.1, { vatRate: 5 }),
  ];
  const invoice = await invoiced(firm, { customer_id: home.id, account_id: account.id, lines });
  const note = await admin.create(`/api/invoices/${invoice.id}/creditNotes`, { reason: '<b>Wrong home</b>' });

  const shared = [
    'Calder Heating 4 Foundry Yard, Halifax HX1 5AB',
    'VAT number GB 999 9999 73 · Company number 00000001',
    'Łukasz Żółć 9 Park Row',
    'Property 12 Mill Lane, HX2 7AB',
    `Job ${job.id} Order number PO-77`,
    '=1+1 1.5 £42.33 20% £63.50',
    'Net total £73.60 VAT at 20% on £63.50 £12.70 VAT at 5% on £10.10 £0.51 Total VAT £13.21',
  ];
  const { text } = await pdfAt(admin, `invoices/${invoice.id}`);
  const own = [
    'VAT invoice INV-0001',
    'Tax point 01/07/2026 Due date 15/07/2026',
    'Total £86.81',
    'Payment reference INV-0001',
  ];
  for (const words of [...shared, ...own]) expect(text).toContain(words);
  const credit = (await pdfAt(admin, `creditNotes/${note.id}`)).text;
  for (const words of [
    ...shared,
    'CN-0001 For invoice INV-0001',
    'Total credited £86.81',
    '<b>Wrong home</b>',
  ])
    expect(credit).toContain(words);
});

test('a firm with no VAT number prints no word of it', async () => {
  const { firm, admin } = await tradingFirm({ vatNumber: '' });
  const invoice = await invoiced(firm, { pricesIncludeVat: true });
  const note = await admin.create(`/api/invoices/${invoice.id}/creditNotes`);
  expect(invoice).toMatchObject({ vat: 0, total: 100, lines: [{ vatRate: null }] });
  for (const path of [`invoices/${invoice.id}`, `creditNotes/${note.id}`]) {
    const { text } = await pdfAt(admin, path);
    expect(text).toContain('£100.00');
    expect(text).not.toMatch(/VAT|%|tax/i);
  }
});

test('a long invoice loses no line, repeats its headings and stays on the page', async () => {
  const { firm, admin } = await tradingFirm();
  const lines = Array.from({ length: 60 }, (_, at) =>
    line(999_999.99, { description: `Item ${at}.`, quantity: 999.999 }),
  );
  lines.push(line(1, { description: `${'x'.repeat(300)} ${'word '.repeat(3000)}The end` }));
  const invoice = await invoiced(firm, { lines, pricesIncludeVat: true });
  const { pages, text, rightmost } = await pdfAt(admin, `invoices/${invoice.id}`);
  for (const words of [...lines.slice(0, 60).map(({ description }) => description), 'The end'])
    expect(text).toContain(words);
  expect(pages[1]).toContain('Description Quantity');
  expect(rightmost).toBeLessThan(556);
});

test('the PDF is stored at issue, and one that was not is made from the frozen details', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const invoice = await invoiced(firm, { customer_id: customer.id });
  const client = firm.store.db.$client;
  const stored = () => client.prepare('select count(*) from printouts').pluck().get();
  expect(stored()).toBe(1);
  const { text } = await pdfAt(admin, `invoices/${invoice.id}`);

  client.exec('delete from printouts');
  await admin.put('/api/settings', { name: 'Another Firm', vatNumber: '' });
  await admin.put(`/api/customer/${customer.id}`, { lastName: 'Newcomer' });
  const [one, other] = await Promise.all([1, 2].map(() => admin.get(`/api/invoices/${invoice.id}/pdf`)));
  expect([stored(), one!.bytes.equals(other!.bytes)]).toEqual([1, true]);
  expect((await readPdf(one!.bytes)).text).toBe(text);
});

test("a draft's PDF says that it is one", async () => {
  const { admin, customer } = await tradingFirm();
  const draft = await admin.create('/api/invoices', { customer_id: customer.id });
  expect((await pdfAt(admin, `invoices/${draft.id}`)).text).toMatch(/Not issued.*DRAFT/);
});
