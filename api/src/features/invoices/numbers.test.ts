import { expect, test } from 'vitest';
import { invoiced, line, tradingFirm } from '../../../test/money.ts';

const NUMBERS = '/api/settings/numbers';

test('a series starts anywhere, with or without letters, and grows a digit when it must', async () => {
  const { firm, admin } = await tradingFirm();
  const { body: first } = await admin.get(NUMBERS);
  expect(first).toEqual({ invoice: 'INV-0001', creditNote: 'CN-0001', quote: 'Q-0001', confirmed: 1 });
  await admin.put(NUMBERS, { ...first, invoice: 999, creditNote: ' 2026_C-07 ', confirmed: 0 });
  const [one, next] = [await invoiced(firm), await invoiced(firm)];
  const note = await admin.create(`/api/invoices/${one.id}/creditNotes`, {});
  expect([one.number, next.number, note.number]).toEqual(['999', '1000', '2026_C-07']);
});

test('a number that is unsafe in a file or too long for a bank is refused, and nothing changes', async () => {
  const { admin } = await tradingFirm();
  const before = (await admin.get(NUMBERS)).body;
  for (const invoice of [
    '',
    'INV-',
    '=1+1',
    '-1',
    '../1',
    'A/1',
    'A,1',
    'A 1',
    'A\n1',
    'É1',
    'A٣',
    `A${'1'.repeat(18)}`,
  ]) {
    const { body } = await admin.put(NUMBERS, { invoice, quote: 'E-1' });
    expect(Object.keys(body.errors), `for ${invoice}`).toEqual(['invoice']);
  }
  expect((await admin.get(NUMBERS)).body).toEqual(before);
});

test('no series can run into a given number or into another series, whatever the case or the zeros', async () => {
  const { firm, admin } = await tradingFirm();
  const errorsOf = async (body: object) => (await admin.put(NUMBERS, body)).body.errors;
  await admin.put(NUMBERS, { invoice: 'INV-9000' });
  expect(await errorsOf({ invoice: 'INV-0040' })).toBeUndefined();
  await invoiced(firm);
  await admin.put(NUMBERS, { invoice: 'B-1' });
  await invoiced(firm);

  const given = expect.stringContaining('The first free one is INV-0041');
  for (const invoice of ['INV-0040', 'inv-0040', 'INV-40', 'INV-0001'])
    expect(await errorsOf({ invoice })).toEqual({ invoice: given });
  expect(await errorsOf({ quote: 'Inv-7' })).toEqual({ quote: given });
  expect(await errorsOf({ invoice: 'cn-5000' })).toEqual({
    invoice: expect.stringContaining('the credit note numbers'),
  });
  expect(await errorsOf({ invoice: 'INV-0041', creditNote: 'B-2' })).toBeUndefined();
});

test('a series that has outgrown 18 characters stops, and the draft waits', async () => {
  const { firm, admin, customer } = await tradingFirm();
  await admin.put(NUMBERS, { invoice: '9'.repeat(18) });
  expect((await invoiced(firm)).number).toBe('9'.repeat(18));
  const draft = await admin.create('/api/invoices', { customer_id: customer.id, lines: [line(1)] });
  expect((await admin.post(`/api/invoices/${draft.id}/issue`)).body.detail).toContain('Start a new series');
});
