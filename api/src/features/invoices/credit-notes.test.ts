import type { CreditAsk, InvoiceLine } from '@pilotlight/sync-protocol/records/invoice';
import { leftOf, planCredit } from '@pilotlight/sync-protocol/rules/credit';
import type { Credit } from '@pilotlight/sync-protocol/rules/credit';
import { lineAmounts, sumOf, VAT_RATES } from '@pilotlight/sync-protocol/rules/vat';
import { expect, test } from 'vitest';
import { invoiced, line, reread, tradingFirm } from '../../../test/money.ts';
import { seededDice } from '../../demo/firm/dice.ts';
import type { Dice } from '../../demo/firm/dice.ts';

test('three thirds of a line add up to it, and there is no fourth', async () => {
  const { firm, admin } = await tradingFirm();
  const invoice = await invoiced(firm, { lines: [line(10.03, { quantity: 3 })] });
  const credit = (lines?: object[]) => admin.post(`/api/invoices/${invoice.id}/creditNotes`, { lines });
  const one = { id: invoice.lines[0].id, quantity: 1 };
  expect((await credit([one, one, one, one])).status).toBe(409);
  const notes = [(await credit([one])).body, (await credit([one])).body, (await credit()).body];
  expect(notes.map(({ number, net, vat }) => [number, net, vat])).toEqual([
    ['CN-0001', 10.03, 2.01],
    ['CN-0002', 10.03, 2],
    ['CN-0003', 10.03, 2.01],
  ]);
  expect([(await credit([one])).status, (await credit()).status]).toEqual([409, 409]);
  expect(await reread(admin, invoice)).toMatchObject({ vat: 6.02, balance: 0, status: 'credited' });
});

test('an agreed reduction takes VAT off in proportion', async () => {
  const { firm, admin } = await tradingFirm();
  const invoice = await invoiced(firm);
  const note = await admin.create(`/api/invoices/${invoice.id}/creditNotes`, {
    lines: [{ id: invoice.lines[0].id, amount: 20 }],
  });
  expect(note).toMatchObject({ net: 16.67, vat: 3.33, total: 20 });
});

test("a credit note needs an issued invoice and that invoice's own lines", async () => {
  const { firm, admin, customer } = await tradingFirm();
  const [one, other] = [await invoiced(firm), await invoiced(firm)];
  const draft = await admin.create('/api/invoices', { customer_id: customer.id, lines: [line(5)] });
  const credit = async ({ id }: { id: number }, lines: object[]) =>
    (await admin.post(`/api/invoices/${id}/creditNotes`, { lines })).body.code;
  expect(await credit(draft, [])).toBe('not-issued');
  expect(await credit(one, [{ id: other.lines[0].id, quantity: 1 }])).toBe('not-found');
  expect(await credit(one, [{ id: one.lines[0].id, quantity: -1 }])).toBe('invalid');
  expect(await credit(one, [{ id: one.lines[0].id, quantity: '' }])).toBe('invalid');
  expect(await credit(one, [{ id: one.lines[0].id, quantity: 1, amount: 1 }])).toBe('invalid');
});

function anyInvoice(dice: Dice) {
  const pricing = { chargesVat: dice.chance(0.9), pricesIncludeVat: dice.chance(0.5) };
  const lines = Array.from({ length: dice.between(1, 6) }, (_, at): InvoiceLine => {
    const typed = {
      quantity: dice.chance(0.5) ? dice.between(1, 7) : dice.between(1, 9000) / 1000,
      unitPricePence: dice.between(0, dice.pick([9, 999, 99_999])) - (at > 0 && dice.chance(0.2) ? 999 : 0),
      vatRate: dice.pick(VAT_RATES),
    };
    return {
      id: at + 1,
      description: '',
      workReportId: null,
      depositLineId: null,
      ...typed,
      ...lineAmounts(typed, pricing),
    };
  });
  return { ...pricing, lines, creditNotes: [] as { lines: Credit[] }[] };
}

function anyAsk(dice: Dice, { id, quantity, totalPence }: InvoiceLine): CreditAsk {
  if (dice.chance(0.2)) return { id, amountPence: dice.between(1, Math.abs(totalPence) + 1) };
  return dice.chance(0.1) ? { id } : { id, quantity: dice.between(1, Math.ceil(quantity * 700)) / 1000 };
}

test('however an invoice is credited, the notes never pass it, and with the rest they equal it', () => {
  const outcomes = { made: 0, refused: 0 };
  for (let seed = 0; seed < 1500; seed++) {
    const dice = seededDice(`credit ${seed}`);
    const invoice = anyInvoice(dice);
    const whole = sumOf(invoice.lines);
    if (whole.netPence < 0 || whole.vatPence < 0) continue;
    const credited = () => sumOf(invoice.creditNotes.flatMap(({ lines }) => lines));
    for (let step = 0; step < 8; step++) {
      const asks = Array.from({ length: dice.between(1, 2) }, () => anyAsk(dice, dice.pick(invoice.lines)));
      const plan = planCredit(invoice, asks);
      outcomes['lines' in plan ? 'made' : 'refused']++;
      if ('lines' in plan) invoice.creditNotes.push(plan);
      const passed = [
        credited().netPence > whole.netPence || credited().vatPence > whole.vatPence,
        ...invoice.lines.map((each) => {
          const left = leftOf(each, invoice);
          return left.quantity < 0 || left.netPence * each.netPence < 0 || left.vatPence * each.vatPence < 0;
        }),
      ];
      expect(passed, `seed ${seed}`).not.toContain(true);
    }
    const rest = planCredit(invoice, []);
    if ('lines' in rest) invoice.creditNotes.push(rest);
    expect(credited(), `seed ${seed}`).toEqual(whole);
  }
  expect(Math.min(outcomes.made, outcomes.refused)).toBeGreaterThan(2000);
});
