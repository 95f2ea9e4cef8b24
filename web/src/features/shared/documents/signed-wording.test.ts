import { NOT_YET_SIGNED } from '@pilotlight/sync-protocol/paperwork/prefill';
import { UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { Signature } from '@pilotlight/sync-protocol/records/document';
import type { JobSheet } from '@pilotlight/sync-protocol/records/document-details';
import { expect, test } from 'vitest';
import { signaturesOn } from './signed-wording.ts';

const SHEET = { kind: 'job-sheet', workDone: 'Replaced the fan.' } as JobSheet;

function issuedWith(customerSignature: Signature) {
  const typed = { signerName: 'Ada Ashworth', whyUnsigned: 'Nobody in' };
  const draft = { ...NOT_YET_SIGNED, ...typed, date: '2026-07-01', reason: '', signedWording: '' };
  return signaturesOn({ ...draft, ...signaturesOn(draft, SHEET).sign({ customerSignature }) }, SHEET).signing;
}

test('the answer that the signing step hides is not issued', () => {
  expect(issuedWith(UNSIGNED)).toMatchObject({ signerName: '', whyUnsigned: 'Nobody in' });
  expect(issuedWith({ strokes: [], typed: 'Ada' })).toMatchObject({
    signerName: 'Ada Ashworth',
    whyUnsigned: '',
  });
});
