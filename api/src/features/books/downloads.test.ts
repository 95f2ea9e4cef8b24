import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { rowsOf, statementAt } from '../../../test/books.ts';
import { HOME, invoiced, line, pay, tradingFirm } from '../../../test/money.ts';
import { TODAY } from '../../../test/open-firm.ts';
import { readPdf } from '../../../test/pdf-text.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import type { Store } from '../../store/store.ts';
import { runCommand } from '../../store/write.ts';
import { exportUnprinted } from '../../transfer/export/books.ts';
import { exportFirm } from '../../transfer/export/export-firm.ts';
import { issueCreditNote } from '../invoices/credit-notes.ts';
import { createDraft } from '../invoices/drafts.ts';
import { issueInvoice } from '../invoices/issue.ts';
import { readStatement } from './statement.ts';

const LINE = {
  description: 'Valve',
  quantity: 1,
  unitPricePence: 1000,
  vatRate: 20,
  workReportId: null,
  depositLineId: null,
} as const;
const SYSTEM = { actor: SYSTEM_ACTOR, source: 'system' } as const;

/** Issues an invoice for each number of lines, and prints none of them. */
function issueUnprinted(store: Store, customerId: number, lineCounts: number[]) {
  return runCommand(store, SYSTEM, (write) =>
    lineCounts.map((length) => {
      const id = createDraft(write, { customerId, lines: Array.from({ length }, () => LINE) });
      issueInvoice(write, id);
      return id;
    }),
  );
}

test('awkward names stay text in the statement and in every CSV, and negative amounts stay numbers', async () => {
  const { firm, admin } = await tradingFirm();
  const { id } = await firm.addCustomer({
    ...HOME,
    firstName: '=1+1',
    lastName: 'Łukasz Żółć',
    address: '=1+1',
  });
  const lines = [line(100, { description: '=1+1' }), line(-10, { description: '-10 off' })];
  const invoice = await invoiced(firm, { customer_id: id, lines, notes: '=1+1' });
  await pay(admin, invoice, 108, { note: '=1+1' });
  await admin.create(`/api/invoices/${invoice.id}/creditNotes`, { reason: '=1+1' });
  await admin.create(`/api/invoices/${invoice.id}/refunds`, { amount: 8, method: 'cash' });

  const Payer = "'=1+1 Łukasz Żółć";
  const csv = async (name: string) => rowsOf(await admin.get(`/api/${name}CSV`));
  expect(await csv('invoice')).toMatchObject([
    { Payer, Notes: "'=1+1", Credited: '108.00', Balance: '-100.00' },
  ]);
  expect(await csv('invoiceLine')).toMatchObject([
    { Payer, Description: "'=1+1" },
    { Description: "'-10 off", Net: '-10.00' },
  ]);
  expect(await csv('creditNote')).toMatchObject([
    { Payer, Invoice: 'INV-0001', Reason: "'=1+1", Total: '108.00' },
  ]);
  expect(await csv('payment')).toMatchObject([
    { Payer, Note: "'=1+1", Amount: '108.00' },
    { Kind: 'Refund', Amount: '-8.00' },
  ]);
  expect((await csv('xero'))[2]).toMatchObject({
    '*ContactName': `${Payer} (C${id})`,
    POAddressLine1: "'=1+1",
    POPostalCode: 'HX2 7AB',
    '*InvoiceNumber': 'CN-0001',
    '*InvoiceDate': '01/07/2026',
    '*Description': "'=1+1",
    '*UnitAmount': '-100.00',
    TaxAmount: '-20.00',
  });
  const { text } = await statementAt(admin, `/api/customer/${id}/statement`);
  expect(text).toContain('=1+1 Łukasz Żółć');
  expect(text).toContain('In credit by £100.00');
});

test("Xero's file has its heading, the firm's own codes, and one lasting contact for each payer", async () => {
  const { firm, admin, customer } = await tradingFirm({ xeroAccountCode: '4000', xeroTaxReduced: 'Reduced' });
  const namesake = await firm.addCustomer(HOME);
  await invoiced(firm, { customer_id: namesake.id });
  for (const change of [{}, { title: 'Dr' }, { title: '', firstName: 'Raj', lastName: 'Birch' }]) {
    await admin.put(`/api/customer/${customer.id}`, change);
    await invoiced(firm, { customer_id: customer.id, lines: [line(10, { vatRate: 5, quantity: 3 })] });
  }
  const answer = await admin.get(`/api/xeroCSV?from=${TODAY}&to=${TODAY}`);
  expect(answer.body.split('\r\n')[0]).toBe(
    '\uFEFF*ContactName,EmailAddress,POAddressLine1,POAddressLine2,POAddressLine3,POAddressLine4,POCity,PORegion,POPostalCode,POCountry,*InvoiceNumber,Reference,*InvoiceDate,*DueDate,Total,InventoryItemCode,*Description,*Quantity,*UnitAmount,Discount,*AccountCode,*TaxType,TaxAmount,TrackingName1,TrackingOption1,TrackingName2,TrackingOption2,Currency,BrandingTheme',
  );
  const rows = rowsOf(answer);
  expect(rows.map((row) => row['*ContactName'])).toEqual([
    'Ann Ashworth (C2)',
    'Ann Ashworth (C1)',
    'Ann Ashworth (C1)',
    'Raj Birch (C1)',
  ]);
  expect(rows[1]).toMatchObject({ '*AccountCode': '4000', '*TaxType': 'Reduced', '*Quantity': '3' });
  expect(rowsOf(await admin.get('/api/xeroCSV?from=2026-07-02'))).toEqual([]);
  expect((await admin.get('/api/xeroCSV?from=2026-07-02&to=2026-07-01')).status).toBe(400);
});

test('the files for Xero hold 500 rows at most, split no invoice, and are marked only when someone says so', async () => {
  const { firm, admin, customer } = await tradingFirm();
  issueUnprinted(firm.store, customer.id, [300, 200, 1, 500]);
  const plan = async (onlyNew = true) => (await admin.get(`/api/xeroFiles?onlyNew=${onlyNew}`)).body;
  const sizes = async (onlyNew?: boolean) => (await plan(onlyNew)).files.map(({ rows }: any) => rows);
  const [{ papers }] = (await plan()).files;
  // Over a real socket, where a POST's request ends before its reply begins.
  const address = await firm.app.listen({ port: 0, host: '127.0.0.1' });
  const headers = { authorization: `Bearer ${await admin.token()}`, 'content-type': 'application/json' };
  const sent = await fetch(`${address}/api/xeroFiles/download`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ papers }),
  });
  expect(rowsOf({ status: sent.status, body: await sent.text() })).toHaveLength(500);
  expect(rowsOf(await admin.get('/api/xeroCSV'))).toHaveLength(1001);
  expect(await sizes()).toEqual([500, 1, 500]);

  for (const _ of [1, 2]) await admin.put('/api/xeroExports', { papers, exported: true });
  runCommand(firm.store, SYSTEM, (write) => issueCreditNote(write, papers[1].id, {}));
  expect(await plan()).toMatchObject({ issued: 5, exported: 2, leftOut: 0 });
  expect([await sizes(), await sizes(false)]).toEqual([
    [1, 500, 200],
    [500, 1, 500, 200],
  ]);
  await admin.put('/api/xeroExports', { papers, exported: false });
  expect((await plan()).exported).toBe(0);

  const missing = { papers: [{ series: 'credit-note', id: 99 }], exported: true };
  expect((await admin.post('/api/xeroFiles/download', missing)).status).toBe(404);
  expect((await admin.put('/api/xeroExports', missing)).status).toBe(404);
});

test('a statement for a past day is not changed by a write-off that has since given way to a payment', async () => {
  const { firm, admin, customer } = await tradingFirm();
  const invoice = await invoiced(firm, { customer_id: customer.id });
  await admin.create(`/api/invoices/${invoice.id}/writeOffs`, { note: 'Never answers' });
  firm.setTime('2026-07-10T09:00:00Z');
  await pay(admin, invoice, 50);
  const url = `/api/customer/${customer.id}/statement`;
  expect((await statementAt(admin, `${url}?to=2026-07-05`)).balances).toEqual([12_000, 0]);
  const { text, closing } = await statementAt(admin, url);
  expect([closing, text.includes('Reversed: Write-off'), text.includes('Never answers')]).toEqual([
    0,
    true,
    false,
  ]);
  expect((await admin.get(`${url}?from=2026-07-11`)).status).toBe(400);
});

test('a very long statement adds up the rows that it does not list', async () => {
  const { firm, customer } = await tradingFirm();
  issueUnprinted(firm.store, customer.id, Array(1003).fill(1));
  const payer = { customerId: customer.id, accountId: null };
  expect(readStatement(firm.store.db, { payer, to: TODAY })).toMatchObject({
    openingPence: 0,
    entries: { others: { count: 3, pence: 3 * 1200 } },
    open: { others: { count: 503, pence: 503 * 1200 } },
    debt: { balancePence: 1003 * 1200 },
  });
});

test('an export has the books, and the PDF of each paper whether or not it had been made', async () => {
  const { firm, customer } = await tradingFirm();
  const { id } = await invoiced(firm);
  issueUnprinted(firm.store, customer.id, [2]);
  runCommand(firm.store, SYSTEM, (write) => issueCreditNote(write, id, {}));
  const folder = scratchFolder();
  const { rows, unprinted } = exportFirm(firm.store, folder);
  await exportUnprinted(firm.store, { folder, papers: unprinted });
  expect(Object.fromEntries(rows)).toMatchObject({
    'books-invoices': 2,
    'books-invoice-lines': 3,
    'books-credit-notes': 1,
  });
  const pdfs = path.join(folder, 'uploads', 'printouts');
  expect(readdirSync(pdfs)).toEqual([
    'Credit note CN-0001.pdf',
    'Invoice INV-0001.pdf',
    'Invoice INV-0002.pdf',
  ]);
  expect((await readPdf(readFileSync(path.join(pdfs, 'Invoice INV-0002.pdf')))).text).toContain(
    'Total £24.00',
  );
});
