import type { DraftLine } from '@pilotlight/sync-protocol/records/invoice';
import { sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { Pricing } from '@pilotlight/sync-protocol/rules/vat';
import { expect, test } from 'vitest';
import { priced } from '../../../../ui/lines/lines.ts';
import { keptToQuote, overQuotePence } from './quoted.ts';

const WAYS: Pricing[] = [
  { chargesVat: true, pricesIncludeVat: false },
  { chargesVat: true, pricesIncludeVat: true },
  { chargesVat: false, pricesIncludeVat: false },
];

function line(workReportId: number, quantity: number, unitPricePence: number): DraftLine {
  return { description: 'Valve', quantity, unitPricePence, vatRate: 20, workReportId, depositLineId: null };
}

const totalOf = (id: number, lines: DraftLine[], pricing: Pricing) =>
  sumOf(
    priced(
      lines.filter(({ workReportId }) => workReportId === id),
      pricing,
    ),
  ).totalPence;

test.for(WAYS.flatMap((quoted) => WAYS.map((drafted) => ({ quoted, drafted }))))(
  'keeping to a quote gives its total to the penny, and leaves other jobs at theirs: %j',
  ({ quoted, drafted }) => {
    const quote = {
      id: 1,
      number: 'Q-1',
      ...quoted,
      lines: priced([line(1, 3, 1003), line(1, 1.5, 4233)], quoted),
    };
    const job = { workReportId: 1, quotes: [quote] };
    const lines = [line(1, 1, 20_000), line(2, 7, 1003), line(1, 1, 500)];
    expect(overQuotePence(priced(lines, drafted), job)).toBe(
      totalOf(1, lines, drafted) - sumOf(quote.lines).totalPence,
    );

    const kept = { ...drafted, ...keptToQuote({ ...drafted, lines }, job, 20) };
    expect(kept.lines.map(({ workReportId }) => workReportId)).toEqual([1, 1, 2]);
    expect(totalOf(1, kept.lines, kept)).toBe(sumOf(quote.lines).totalPence);
    expect(totalOf(2, kept.lines, kept)).toBe(totalOf(2, lines, drafted));
  },
);

test('a deposit coming off does not hide that a job is over its quote', () => {
  const pricing = { chargesVat: false, pricesIncludeVat: false };
  const quotes = [{ id: 1, number: 'Q-1', ...pricing, lines: priced([line(1, 1, 10_000)], pricing) }];
  const lines = priced([line(1, 1, 11_000), { ...line(1, 1, -5000), depositLineId: 9 }], pricing);
  expect(overQuotePence(lines, { workReportId: 1, quotes })).toBe(1000);
});
