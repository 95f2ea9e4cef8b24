import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { expect, test } from 'vitest';
import { jobOf, payment, TODAY } from '../../../../test/paperwork.ts';
import { doubtsAbout, readAmount, readPayment } from './typed-payment.ts';

const nameOf = () => 'Femi';

test.each([
  ['£1,250', 125_000],
  ['85.5', 8550],
  [' £ 85. ', 8500],
  ['85,50', 8550],
  ['19.99', 1999],
  ['100000', 10_000_000],
])('"%s" is read as %i pence', (typed, pence) => {
  expect(readAmount(typed)).toBe(pence);
});

test.each(['', '0', '-85', '85.505', '8 5', '1e3', 'eighty', '100000.01'])('"%s" is no amount', (typed) => {
  expect(readAmount(typed)).toBeUndefined();
});

test('a payment needs an amount, a method and a day that has come, and each box says what it lacks', () => {
  const typed = { amount: '85', method: 'card', takenOn: TODAY } as const;
  expect(readPayment(typed, TODAY).taken).toEqual({ amountPence: 8500, method: 'card', takenOn: TODAY });
  for (const wrong of [
    { amount: '' },
    { method: '' },
    { takenOn: '2026-07-02' },
    { takenOn: '2016-07-01' },
  ] as const) {
    const { taken, faults } = readPayment({ ...typed, ...wrong }, TODAY);
    expect([taken, Object.keys(faults)]).toEqual([undefined, Object.keys(wrong)]);
  }
});

test.each<[number, Partial<WorkReport>, string | undefined]>([
  [85_50, {}, undefined],
  [8550_00, {}, 'That is a lot for this job'],
  [8_55, {}, 'That is very little'],
  [2400_00, { typeOfWork: 'Install' }, undefined],
  [1800_00, { costOfWorkPence: 2400_00 }, undefined],
  [855_00, { costOfWorkPence: 85_50 }, "The job's cost is £85.50"],
  [24_00, { costOfWorkPence: 2400_00 }, "The job's cost is £2,400.00"],
  [5_00, { costOfWorkPence: 5_00 }, undefined],
])('%i pence on %j is doubted with: %s', (amountPence, fields, doubt) => {
  const doubts = doubtsAbout(jobOf(fields), payment({ amountPence }), nameOf);
  expect(doubts[0]?.replace('. Check the decimal point.', '')).toBe(doubt);
});

test.each([
  [{ takenOn: '2026-06-24' }, ['Femi has already recorded £85.50 in cash on 24/06/2026.']],
  [
    { workReportUid: 'other' },
    ["Femi has already recorded £85.50 in cash on 01/07/2026, on another of this customer's jobs."],
  ],
  [{ workReportUid: 'other', takenOn: '2026-06-24' }, []],
  [{ reversed: true }, []],
  [{ amountPence: 4000 }, []],
])('an earlier payment with %j raises %j', (earlier, doubts) => {
  const job = jobOf({}, { doorstepPayments: [payment(earlier)] });
  expect(doubtsAbout(job, payment({ method: 'card' }), nameOf)).toEqual(doubts);
});
