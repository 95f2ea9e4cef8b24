import { newGasSafety, NOT_YET_SIGNED } from '@pilotlight/sync-protocol/paperwork/prefill';
import type { Details } from '@pilotlight/sync-protocol/records/document-details';
import { expect, test } from 'vitest';
import { checked, issued, jobOf, paperwork, READ, SERVICE, TODAY } from '../../../../../test/paperwork.ts';
import { signaturesOn } from '../signing/signed-wording.ts';
import { compose } from './compose.ts';
import { entriesIn, entriesOf } from './entries.ts';
import { subjectOf } from './subject.ts';

test.each(['job-sheet', 'gas-safety', 'service-record', 'commissioning-record', 'warning-notice'])(
  'a replacement %s starts as the one that it voids',
  (kind) => {
    const first = paperwork(
      jobOf(SERVICE),
      {
        ...checked({ ...READ, safeToUse: 'yes', inspected: 'yes' }),
        workDone: 'Serviced.',
        property: { address: 'Flat 2', bonding: 'pass' },
        extras: { boiler: { remarks: 'Clean.', warrantyYears: '10', isCombi: 'yes', coldInletC: '11' } },
        notices: { '': { defect: 'A leak.' } },
      },
      kind,
    ).documents;
    const job = jobOf(SERVICE, { documents: [issued(first[0]!)] });
    const entries = { property: { address: 'Flat 2' }, ...entriesIn(first[0]!, 'issued') };
    const unlessDeadline = (details: Details) => ({ ...details, deadline: null });
    expect(paperwork(job, entries, 'issued').documents.map(unlessDeadline)).toEqual(
      first.map(unlessDeadline),
    );
  },
);

test('a signed gas record left as a draft by release 0.1.0 opens whole, and still signed', () => {
  const job = jobOf({ covers: ['gas-safety'] });
  const { checks } = checked({ ...READ, inspected: 'yes', spillage: 'not-applicable', safeToUse: 'yes' });
  const details = {
    ...newGasSafety(job.pack),
    landlordName: 'Aire Lettings',
    bonding: 'pass' as const,
    appliances: checks,
  };
  const engineerSignature = { strokes: [], typed: 'Erin' };
  const signedWording = JSON.stringify([TODAY, '', { ...details, confirmed: null, deadline: null }]);
  const stored = {
    ...NOT_YET_SIGNED,
    engineerSignature,
    step: 'sign',
    date: TODAY,
    reason: '',
    details,
    leftOff: [],
    signedWording,
  };

  const subject = subjectOf(job, 'gas-safety', ['gas-safety job '])!;
  const { documents } = compose({ job, subject, userId: 7, since: TODAY }, entriesOf(stored));
  expect([subject.draftKey, documents]).toEqual(['gas-safety job ', [details]]);
  expect(signaturesOn(entriesOf(stored), documents).signing).toMatchObject({ engineerSignature });
});
