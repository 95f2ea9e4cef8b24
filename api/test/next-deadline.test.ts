import { randomUUID } from 'node:crypto';
import { deadlineCaution, deadlineCountedFrom } from '@pilotlight/sync-protocol/paperwork/next-deadline';
import type { Known } from '@pilotlight/sync-protocol/paperwork/prefill';
import { deadlineOnRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import type { GasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { expect, test } from 'vitest';
import { applianceCheck, gasSafetyRecord } from './documents.ts';

const COMPLETE = [applianceCheck()];
const INCOMPLETE = [applianceCheck(), applianceCheck({ inspected: 'no' })];
const DAY = '2026-12-25';

/** Made against 20/02/2027, so a complete one prints 20/02/2028. */
function issued(change: Partial<GasRecord> = {}, appliances = COMPLETE) {
  const details = gasSafetyRecord({ deadline: '2027-02-20', appliances }).details;
  const record = { uid: randomUUID(), number: 'GS-1', date: DAY, customerId: 1, replacedBy: null, details };
  return { ...record, receivedAt: Date.UTC(2027, 5), ...change } as GasRecord;
}

type Check = Parameters<typeof deadlineCountedFrom>[1];

/** The date that the new record prints, and what its signer is told. */
function outlook(gasCheckDue: string | null, documents: GasRecord[], change: Partial<Check> = {}) {
  const known = { customer: { id: 1, gasCheckDue }, documents } as unknown as Known;
  const check = { date: DAY, appliances: COMPLETE, ...change };
  const deadline = deadlineCountedFrom(known, check);
  return [deadlineOnRecord({ ...check, deadline }, check.date), deadlineCaution(known, check)];
}

const first = issued();

test("a first record counts from the customer's deadline", () => {
  expect(outlook('2027-02-20', [])).toEqual(['2028-02-20', null]);
});

test('a second record on the same day keeps the anniversary', () => {
  expect(outlook('2028-02-20', [first])).toEqual(['2028-02-20', null]);
});

test('one that leaves an appliance out keeps what the first gave, and does not mislead a third', () => {
  expect(outlook('2028-02-20', [first], { appliances: INCOMPLETE })).toEqual(['2028-02-20', null]);
  const second = issued({ details: { ...first.details, appliances: INCOMPLETE, deadline: '2028-02-20' } });
  expect(outlook('2028-02-20', [first, second])).toEqual(['2028-02-20', null]);
});

test('a void record of the same day is not counted from', () => {
  expect(outlook('2027-01-31', [issued({ replacedBy: 'GS-2' })])).toEqual(['2028-01-31', null]);
});

test('a record on a later day warns that it gives an earlier date', () => {
  expect(outlook('2028-02-20', [first], { date: '2026-12-27' })).toEqual([
    '2027-12-27',
    'This is earlier than 20/02/2028, which the office has as the deadline now.',
  ]);
});

test('a replacement counts from the same deadline as the record that it voids', () => {
  expect(outlook('2028-02-20', [first], { replacing: first })).toEqual(['2028-02-20', null]);
  expect(outlook('2028-02-20', [first], { replacing: first, appliances: INCOMPLETE })[0]).toBe('2027-02-20');
});

test("a replacement prints the office's correction where this check can give it", () => {
  expect(outlook('2027-12-25', [first], { replacing: first })).toEqual([
    '2027-12-25',
    'Since GS-1, the office has 25/12/2027 as the deadline. This record agrees.',
  ]);
});

test.each(['2027-06-01', '2028-02-24', null])('a replacement says that it differs from %s', (corrected) => {
  expect(outlook(corrected, [first], { replacing: first })).toEqual([
    '2028-02-20',
    expect.stringContaining('This record differs'),
  ]);
});

test("completing a record counts from the office's correction of the deadline that it left alone", () => {
  const replacing = issued({}, INCOMPLETE);
  expect(outlook('2027-01-31', [replacing], { replacing })[0]).toBe('2028-01-31');
});

test('a deadline that a later record set is not put down to the office', () => {
  const later = issued({ date: '2027-03-01' });
  expect(outlook('2028-03-01', [first, later], { replacing: first })).toEqual([
    '2028-02-20',
    expect.stringContaining('earlier than 01/03/2028'),
  ]);
});

test('a later version that leaves an appliance out goes back to the deadline that really stood', () => {
  const original = issued({ replacedBy: 'GS-2' });
  const agreeing = issued({
    replacesUid: original.uid,
    details: { ...first.details, deadline: '2026-12-25' },
  });
  const [printed] = outlook('2027-12-25', [original, agreeing], {
    replacing: agreeing,
    appliances: INCOMPLETE,
  });
  expect(printed).toBe('2027-02-20');
});
