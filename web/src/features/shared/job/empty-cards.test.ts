import { expect, test } from 'vitest';
import type { HeldJob } from '../../../data/jobs.ts';
import { emptyCards } from './empty-cards.ts';

const ALL = ['appliances', 'parts', 'payments', 'engineer comments', 'images', 'documents'];
const NOTHING = {
  appliances: [],
  partUses: [],
  partOrders: [],
  doorstepPayments: [],
  comments: [],
  images: [],
  documents: [],
};
const OFFICE = { mayIssue: false, isArriving: false };
const OWNER = { mayIssue: true, isArriving: false };

const jobWith = (rows: object) =>
  ({ report: { uid: 'this' }, pack: { ...NOTHING, ...rows } }) as unknown as HeldJob;
const allBut = (name: string) => ALL.filter((each) => each !== name);

test.each([
  ['partUses', 'parts'],
  ['partOrders', 'parts'],
  ['doorstepPayments', 'payments'],
  ['comments', 'engineer comments'],
  ['images', 'images'],
  ['documents', 'documents'],
])("a job's own %s unfold the %s card, and another job's do not", (rows, card) => {
  expect(emptyCards(jobWith({ [rows]: [{ workReportUid: 'this' }] }), OFFICE)).toEqual(allBut(card));
  expect(emptyCards(jobWith({ [rows]: [{ workReportUid: 'other' }] }), OFFICE)).toEqual(ALL);
});

test("the customer's appliances show on every job", () => {
  expect(emptyCards(jobWith({ appliances: [{}] }), OFFICE)).toEqual(allBut('appliances'));
});

test("an owner keeps the way to other jobs' documents, even while they are still arriving", () => {
  expect(emptyCards(jobWith({}), OWNER)).toEqual(ALL);
  expect(emptyCards(jobWith({ documents: [{ workReportUid: 'other' }] }), OWNER)).toEqual(
    allBut('documents'),
  );
  expect(emptyCards(jobWith({}), { ...OWNER, isArriving: true })).toEqual(allBut('documents'));
});
