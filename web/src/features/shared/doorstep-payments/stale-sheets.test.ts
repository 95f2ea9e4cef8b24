import { expect, test } from 'vitest';
import { issued, jobOf, kindsOf, paperwork, payment } from '../../../../test/paperwork.ts';
import { staleSheets } from './stale-sheets.ts';

const sheetWith = (doorstepPayments: object[], fields: object = {}) =>
  issued(paperwork(jobOf({}, { doorstepPayments })).jobSheet, { number: 'JS-1', ...fields });
const notes = (documents: object[], ...doorstepPayments: object[]) =>
  staleSheets(jobOf({}, { documents, doorstepPayments })).map(({ why }) => why);

test("a job sheet shows the job's own payments that stand, and has no list when there are none", () => {
  const others = [payment({ uid: 'mistake', reversed: true }), payment({ workReportUid: 'other' })];
  expect(sheetWith(others).details).not.toHaveProperty('payments');
  expect(sheetWith([...others, payment()]).details).toHaveProperty('payments', [
    { uid: 'payment', amountPence: 8550, method: 'cash', takenOn: '2026-07-01' },
  ]);
});

test('Finish ticks another job sheet for a payment that the first lacks', () => {
  const doorstepPayments = [payment()];
  expect(kindsOf(jobOf({}, { doorstepPayments, documents: [sheetWith([])] }))).toEqual(['job-sheet']);
  expect(kindsOf(jobOf({}, { doorstepPayments, documents: [sheetWith(doorstepPayments)] }))).toEqual([]);
});

test('a sheet that a payment or a reversal has overtaken says how', () => {
  const [signed, reversed] = [sheetWith([payment()]), payment({ reversed: true })];
  expect(notes([signed], payment())).toEqual([]);
  expect(notes([sheetWith([])], payment())).toEqual(['Job sheet JS-1 does not show £85.50 in cash.']);
  expect(notes([signed], reversed, payment({ uid: 'second', method: 'card' }))).toEqual([
    'Job sheet JS-1 still shows £85.50 in cash as received, and does not show £85.50 by card.',
  ]);
});

test("nothing is said of a void sheet, an earlier visit's, or one whose gap another fills", () => {
  expect(notes([sheetWith([payment()], { replacedBy: 'JS-2' })], payment({ reversed: true }))).toEqual([]);
  expect(notes([sheetWith([], { date: '2026-06-24' })], payment())).toEqual([]);
  expect(notes([sheetWith([payment()]), sheetWith([])], payment())).toEqual([]);
});
