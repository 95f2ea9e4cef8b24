import { newApplianceCheck } from '@pilotlight/sync-protocol/paperwork/prefill';
import { newGasRate } from '@pilotlight/sync-protocol/rules/gas-rate';
import { describe, expect, test } from 'vitest';
import {
  BOILER,
  checked,
  issued,
  jobOf,
  paperwork,
  READ,
  SERVICE,
  SERVICE_AND_CHECK,
  TODAY,
} from '../../../../../test/paperwork.ts';
import { readingsBefore } from './readings.ts';

describe('readings', () => {
  const gasRate = { ...newGasRate('imperial'), dialFt3: '1', seconds: '80' };
  const [service] = paperwork(
    jobOf(SERVICE),
    checked({ ...READ, safeToUse: 'yes', flueCondition: 'pass' }),
  ).applianceRecords;

  test('are entered once and serve every document', () => {
    const { gasSafety, applianceRecords } = paperwork(
      jobOf(SERVICE_AND_CHECK),
      checked({ ...READ, gasRate }),
    );
    expect([...gasSafety.appliances, ...applianceRecords]).toMatchObject([
      { ...READ, gasRate },
      { ...READ, gasRate },
    ]);
  });

  test('on a document issued earlier in the visit serve the next, and its verdicts do not', () => {
    const [check] = paperwork(jobOf(SERVICE_AND_CHECK, { documents: [issued(service!)] })).checks;
    expect(check).toMatchObject({ ...READ, safeToUse: '', flueCondition: '' });
  });

  test('from last year are there to show, and are never filled in', () => {
    const lastYear = issued(service!, { date: '2025-07-03', workReportUid: 'earlier' });
    const mistaken = issued(
      { ...service!, pressureMbar: '195' },
      { date: '2025-07-04', replacedBy: 'Withdrawn' },
    );
    const job = jobOf(SERVICE, { documents: [lastYear, mistaken] });
    expect(readingsBefore(job, 'boiler', TODAY)).toMatchObject({ ...READ, date: '2025-07-03' });
    expect(paperwork(job).checks).toEqual([newApplianceCheck(BOILER)]);
  });
});
