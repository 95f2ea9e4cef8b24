import { UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { Signature } from '@pilotlight/sync-protocol/records/document';
import type { JobSheet, ServiceRecord } from '@pilotlight/sync-protocol/records/document-details';
import { expect, test } from 'vitest';
import { newEntries } from '../entries/entries.ts';
import { isSignature, signaturesOn } from './signed-wording.ts';

const SHEET = { kind: 'job-sheet', workDone: 'Replaced the fan.' } as JobSheet;
const SERVICE = { kind: 'service-record', pressureMbar: '19.5' } as ServiceRecord;
const DRAFT = { ...newEntries('2026-07-01', 'Ada Ashworth'), whyUnsigned: 'Nobody in' };
const ADA = { strokes: [], typed: 'Ada' };
const ERIN = { strokes: [], typed: 'Erin' };

const drawn = (...strokes: number[][]): Signature => ({
  strokes: strokes.map((flat) =>
    flat.flatMap((x, at) => (at % 2 ? [] : [[x, flat[at + 1]!] as [number, number]])),
  ),
  typed: '',
});

function issuedWith(customerSignature: Signature) {
  return signaturesOn({ ...DRAFT, ...signaturesOn(DRAFT, [SHEET]).sign({ customerSignature }) }, [SHEET]);
}

test('the answer that the signing step hides is not issued', () => {
  expect(issuedWith(UNSIGNED).signing).toMatchObject({ signerName: '', whyUnsigned: 'Nobody in' });
  expect(issuedWith(ADA).signing).toMatchObject({ signerName: 'Ada Ashworth', whyUnsigned: '' });
});

test.each([
  ['a dot', drawn([100, 100])],
  ['a dot that slipped', drawn([100, 100, 104, 103, 106, 103])],
  ['dots far apart', drawn([20, 20], [500, 200], [300, 30, 302, 31])],
  ['a short flick', drawn([100, 100, 170, 120])],
  ['a thumb that rested and shook', drawn(Array.from({ length: 200 }, (_, at) => 100 + (at % 3) * 4))],
  ['a typed full stop', { strokes: [], typed: '.' }],
])('%s is no signature, though it stays on the pad', (_, mark) => {
  const { given, signing } = issuedWith(mark);
  expect([given.customerSignature, signing.customerSignature]).toEqual([mark, UNSIGNED]);
});

test('initials and a cross are signatures', () => {
  expect(isSignature(drawn([100, 160, 130, 80, 160, 160], [112, 130, 148, 130]))).toBe(true);
  expect(isSignature(drawn([100, 80, 170, 160], [170, 80, 100, 160]))).toBe(true);
});

test('one signing stands for several documents, until any of them changes or another joins', () => {
  const both = { customerSignature: ADA, engineerSignature: ERIN };
  const draft = { ...DRAFT, ...signaturesOn(DRAFT, [SHEET, SERVICE]).sign(both) };
  expect(signaturesOn(draft, [SHEET, SERVICE])).toMatchObject({ outdated: false, signing: both });
  for (const documents of [
    [SHEET, { ...SERVICE, pressureMbar: '20' }],
    [SHEET, SERVICE, SERVICE],
  ])
    expect(signaturesOn(draft, documents)).toMatchObject({
      outdated: true,
      signing: { customerSignature: UNSIGNED, engineerSignature: UNSIGNED },
    });
});

test("a kept signature goes only where the form shows the engineer's", () => {
  expect(signaturesOn(DRAFT, [SERVICE], ERIN).signing.engineerSignature).toEqual(ERIN);
  expect(signaturesOn(DRAFT, [SHEET], ERIN).signing.engineerSignature).toEqual(UNSIGNED);
});
