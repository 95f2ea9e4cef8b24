import { expect, test } from 'vitest';
import { invoiced, line, pay, reread, tradingFirm } from '../../../test/money.ts';
import { readPdf } from '../../../test/pdf-text.ts';

test('a draft is issued, printed, part credited and paid', async () => {
  const { firm, admin } = await tradingFirm();
  const invoice = await invoiced(firm, {
    lines: [line(42.33, { quantity: 1.5 }), line(-10, { description: 'Discount' })],
  });
  expect(invoice).toMatchObject({ number: 'INV-0001', net: 53.5, vat: 10.7, total: 64.2, balance: 64.2 });
  const { text } = await readPdf((await admin.get(`/api/invoices/${invoice.id}/pdf`)).bytes);
  expect(text).toContain('Total £64.20');
  const lines = [{ id: invoice.lines[0].id, quantity: 0.5 }];
  const note = await admin.create(`/api/invoices/${invoice.id}/creditNotes`, { lines });
  expect(note).toMatchObject({ number: 'CN-0001', net: 21.17, vat: 4.23, total: 25.4 });
  await pay(admin, invoice, 38.8);
  expect(await reread(admin, invoice)).toMatchObject({ balance: 0, status: 'paid' });
});
