import { describe, expect, test } from 'vitest';
import {
  checked,
  issued,
  jobOf,
  kindsOf,
  paperwork,
  SERVICE,
  SERVICE_AND_CHECK,
} from '../../../../../test/paperwork.ts';

describe('something unsafe', () => {
  const unsafe = checked({ safeToUse: 'no', defects: 'The flue leaks.' });

  test('gets one warning notice in the same signing, with no category chosen', () => {
    expect(paperwork(jobOf(SERVICE_AND_CHECK), unsafe).notices).toMatchObject([
      { details: { defect: 'The flue leaks.', category: '', appliance: { uid: 'boiler' } } },
    ]);
    const leaking = paperwork(jobOf(SERVICE_AND_CHECK), { property: { tightness: 'fail' } });
    expect(leaking.notices).toMatchObject([
      { details: { appliance: { uid: null, type: 'Gas installation' } } },
    ]);
  });

  test('keeps its notice when the record that found it is unticked', () => {
    expect(kindsOf(jobOf(SERVICE), { ...unsafe, chosen: { 'service-record': false } })).toEqual([
      'warning-notice',
      'job-sheet',
    ]);
  });

  test('gets none if the engineer leaves it out, has issued one, or corrects the verdict', () => {
    const [notice] = paperwork(jobOf(SERVICE), unsafe).documents;
    const notices = { boiler: { category: 'at-risk' as const } };
    expect([
      kindsOf(jobOf(SERVICE), { ...unsafe, chosen: { boiler: false } }),
      kindsOf(jobOf(SERVICE, { documents: [issued(notice!)] }), unsafe),
      kindsOf(jobOf(SERVICE), { ...checked({ safeToUse: 'yes' }), notices }),
    ]).toEqual(Array.from({ length: 3 }, () => ['job-sheet', 'service-record']));
  });
});
