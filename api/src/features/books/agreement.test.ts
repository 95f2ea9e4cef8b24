import { addDays, daysBetween } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { lineAmounts, sumOf, thousandths, VAT_RATES } from '@pilotlight/sync-protocol/rules/vat';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { agesOf, pdfText, pence, rowsOf, statementAt, sum } from '../../../test/books.ts';
import { HOME, invoiced, line, SELLER, tradingFirm } from '../../../test/money.ts';
import { TODAY } from '../../../test/open-firm.ts';
import { openBalances } from '../../store/tables/payments.ts';
import { balanceOf } from '../payments/queries.ts';

// Each run carries on in the same firm, so a failing one cannot be shrunk.
const SEEDED = { seed: 17, endOnFailure: true };

const evenly = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

const typedLine = fc.record({
  quantity: fc.oneof(
    evenly(1, 6),
    evenly(1, 9999).map((whole) => whole / 1000),
  ),
  unitPricePence: evenly(1, 150_000),
  vatRate: fc.constantFrom(...VAT_RATES),
});

const pricedInvoice = fc.record({
  lines: fc.array(typedLine, { minLength: 2, maxLength: 8 }),
  discountShare: evenly(0, 30),
  creditedShare: evenly(1, 60),
  chargesVat: fc.constantFrom(true, true, true, false),
  pricesIncludeVat: fc.boolean(),
});

test("the screen's arithmetic, REST, the PDF, the CSVs and Xero's file agree to the penny", async () => {
  const { firm, admin, customer } = await tradingFirm();
  const agrees = fc.asyncProperty(pricedInvoice, async ({ discountShare, creditedShare, ...given }) => {
    const first = given.lines[0]!;
    const typed = [
      ...given.lines,
      { ...first, unitPricePence: 0 - Math.floor((first.unitPricePence * discountShare) / 100) },
    ];
    const shown = typed.map((each) => lineAmounts(each, given));
    await admin.put('/api/settings', { vatNumber: given.chargesVat ? SELLER.vatNumber : '' });
    const invoice = await invoiced(firm, {
      customer_id: customer.id,
      pricesIncludeVat: given.pricesIncludeVat,
      lines: typed.map(({ unitPricePence, ...rest }) => line(unitPricePence / 100, rest)),
    });
    const { id, quantity } = invoice.lines[1];
    const note = await admin.create(`/api/invoices/${invoice.id}/creditNotes`, {
      lines: [{ id, quantity: Math.ceil((thousandths(quantity) * creditedShare) / 100) / 1000 }],
    });

    const expected = shown.map(({ netPence, vatPence }) => [netPence, vatPence]);
    expect(invoice.lines.map((each: any) => [pence(each.net), pence(each.vat)])).toEqual(expected);
    const exported = rowsOf(await admin.get(`/api/invoiceLineCSV?id=${invoice.id}`));
    expect(exported.map((row) => [pence(row.Net), pence(row.VAT)])).toEqual(expected);

    const xero = rowsOf(await admin.get(`/api/xeroCSV?from=${TODAY}&to=${TODAY}`));
    const inXero = (number: string) =>
      xero
        .filter((row) => row['*InvoiceNumber'] === number)
        .map((row) => [
          (thousandths(Number(row['*Quantity'])) * pence(row['*UnitAmount'])) / 1000,
          pence(row.TaxAmount),
        ]);
    expect(inXero(invoice.number)).toEqual(expected);
    expect(inXero(note.number)).toEqual([[0 - pence(note.net), 0 - pence(note.vat)]]);

    const { netPence, totalPence } = sumOf(shown);
    expect(pence(invoice.total)).toBe(totalPence);
    const text = await pdfText(admin, `/api/invoices/${invoice.id}/pdf`);
    expect(text).toContain(`Total ${formatPounds(totalPence)}`);
    expect(text.includes(`Net total ${formatPounds(netPence)}`)).toBe(given.chargesVat);
  });
  await fc.assert(agrees, { ...SEEDED, numRuns: 8 });
});

const ACTS = ['payments', 'spread', 'creditNotes', 'refunds', 'writeOffs', 'useCredit', 'reverse'] as const;

const step = fc.record({
  act: fc.noBias(fc.constantFrom(...ACTS)),
  pick: evenly(0, 999),
  pounds: evenly(1, 20_000).map((whole) => whole / 100),
  daysLater: evenly(0, 6),
});

/** Works the ages out from REST's own records, with none of the code under test. */
function agesFrom(records: any[], today: string) {
  const ages = [0, 0, 0, 0, 0, 0];
  for (const { balance, dueDate } of records) {
    const late = daysBetween(dueDate.slice(0, 10), today);
    ages[balance < 0 ? 5 : [0, 30, 60, 90].filter((days) => late > days).length]! += pence(balance);
  }
  return ages;
}

test('statements and debt by age add up to the balances, after anything that can change one', async () => {
  const { firm, admin } = await tradingFirm();
  const { db } = firm.store;
  const done = new Set<string>();
  let today = TODAY;
  let run = 0;
  const listed = async (query = '') => (await admin.get(`/api/invoices?${query}`)).body[0] as any[];

  async function take(
    { act, pick, pounds: amount }: { act: string; pick: number; pounds: number },
    own: any[],
  ) {
    const among = (rows: any[]) => rows[pick % rows.length];
    const [any, inCredit] = [among(own), among(own.filter(({ balance }) => balance < 0)) ?? own[0]];
    const owing = among(own.filter(({ balance }) => balance > 0)) ?? any;
    const paid = { amount, method: 'cash' };
    const calls: Record<string, [string, object?]> = {
      payments: [`invoices/${any.id}/payments`, paid],
      spread: ['payments', { ...paid, invoice_ids: own.map(({ id }) => id) }],
      creditNotes: [
        `invoices/${any.id}/creditNotes`,
        { lines: [{ id: any.lines[0].id, amount: Math.ceil(amount / 9) }] },
      ],
      refunds: [
        `invoices/${inCredit.id}/refunds`,
        { ...paid, amount: Math.min(amount, Math.abs(inCredit.balance) || 1) },
      ],
      writeOffs: [`invoices/${owing.id}/writeOffs`],
      useCredit: [`invoices/${owing.id}/useCredit`, { invoice_id: inCredit.id }],
      reverse: [`payments/${among(own.flatMap(({ payments }) => payments))?.id ?? 0}/reverse`],
    };
    const [path, body] = calls[act]!;
    const { status } = await admin.post(`/api/${path}`, body);
    expect([200, 201, 404, 409]).toContain(status);
    if (status < 300) done.add(act);
  }

  const addsUp = fc.asyncProperty(fc.array(step, { minLength: 24, maxLength: 24 }), async (steps) => {
    const [kind, path] = run++ % 2 ? ['account_id', 'accounts'] : ['customer_id', 'customer'];
    const { id } = await admin.create(`/api/${path}`, { ...HOME, name: `Agent ${run}` });
    const theirs = `${kind}=${id}`;
    const ends: { day: string; ages: number[] }[] = [];
    for (const [at, each] of steps.entries()) {
      if (at % 5 === 0) await invoiced(firm, { [kind!]: id, lines: [line(Math.floor(each.pounds) + 150)] });
      await take(each, await listed(theirs));
      const records = await listed(theirs);
      const open = new Map(
        db
          .select()
          .from(openBalances)
          .all()
          .map((row) => [row.invoiceId, row.balancePence]),
      );
      expect(records.map((record) => open.get(record.id))).toEqual(
        records.map((record) => balanceOf(db, record.id) || undefined),
      );
      if (each.daysLater === 0) continue;
      ends.push({ day: today, ages: agesFrom(records, today) });
      today = addDays(today, each.daysLater);
      firm.setTime(`${today}T09:00:00Z`);
    }

    // A statement to a day that has passed says what was true at the end of that day.
    const now = { day: today, ages: agesFrom(await listed(theirs), today) };
    const [third, twoThirds] = [1, 2].map((thirds) => ends[Math.floor((ends.length * thirds) / 3)]!);
    let before = { day: '2026-01-01', ages: [0] };
    for (const end of [third!, twoThirds!, now]) {
      const printed = await statementAt(
        admin,
        `/api/${path}/${id}/statement?from=${addDays(before.day, 1)}&to=${end.day}`,
      );
      expect(printed).toMatchObject({ opening: sum(before.ages), closing: sum(end.ages), ages: end.ages });
      const steppedBy = printed.balances.map((balance, at) =>
        Math.abs(balance - (printed.balances[at - 1] ?? printed.opening)),
      );
      expect(steppedBy).toEqual(printed.amounts);
      before = end;
    }

    const debt = (await admin.get('/api/debtByAge')).body;
    const payers: any[] = (await admin.get('/api/debtByAge/payers')).body[0];
    expect(agesOf(debt)).toEqual(agesFrom(await listed(), today));
    expect(agesOf(payers.find((payer) => payer[kind!] === id))).toEqual(now.ages);
    expect([pence(debt.balance), sum(payers.map(({ balance }) => pence(balance)))]).toEqual(
      Array(2).fill(sum(agesOf(debt))),
    );
    expect(pence((await admin.get(`/api/${path}/${id}/balance`)).body.balance)).toBe(sum(now.ages));
  });
  await fc.assert(addsUp, { ...SEEDED, numRuns: 3 });
  expect([...done].toSorted()).toEqual(ACTS.toSorted());
});
