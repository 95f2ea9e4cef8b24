import { describe, expect, test } from 'vitest';
import {
  checked,
  issued,
  jobOf,
  paperwork,
  READ,
  SERVICE,
  SERVICE_AND_CHECK,
} from '../../../../../test/paperwork.ts';
import { doubtsOf } from './doubts.ts';

describe('before signing, the engineer is asked about', () => {
  const safe = { ...READ, safeToUse: 'yes' as const };
  const asked = (...given: Parameters<typeof paperwork>) => doubtsOf(paperwork(...given)).join('\n');

  test('nothing, on an ordinary service', () => {
    expect(asked(jobOf(SERVICE), checked(safe))).toBe('');
  });

  test('high CO, a failed drain or boiling water on something marked safe', () => {
    const entered = {
      ...checked({ ...safe, maximumRate: { coPpm: '400', co2Percent: '8' } }),
      extras: { boiler: { condensateDrain: 'fail' as const, returnC: '700' } },
    };
    expect(asked(jobOf(SERVICE), entered, 'commissioning-record')).toMatch(
      /above 350 ppm.*Condensate drain is Fail.*700 °C/s,
    );
  });

  test('checks that apply and were skipped', () => {
    const entered = {
      ...checked({ ...safe, ventilation: 'pass', flueCondition: 'pass' }),
      property: { pipework: 'pass' as const, alarmsFitted: 'no' as const },
    };
    expect(asked(jobOf(SERVICE_AND_CHECK), entered).split('\n')).toEqual([
      'Appliance 1, not answered: Safety devices',
      'Installation, not answered: Emergency control valve, Bonding, Tightness test',
    ]);
  });

  test("another of the day's records that says the opposite", () => {
    const { gasSafety } = paperwork(jobOf(SERVICE_AND_CHECK), checked(safe));
    const job = jobOf(SERVICE_AND_CHECK, { documents: [issued(gasSafety, { number: 'GS-1' })] });
    expect(asked(job, checked({ safeToUse: 'no' }))).toContain('GS-1 says that it is safe to use');
  });

  test('a service that the job will not count, and an action written before permission was refused', () => {
    const entered = {
      ...checked({ safeToUse: 'no', remedialAction: 'Capped.' }),
      notices: { boiler: { permission: 'refused' as const } },
    };
    expect(asked(jobOf({ typeOfWork: 'Repair' }), entered, 'service-record')).toMatch(
      /not booked as its service.*refused.*Capped/s,
    );
  });
});
