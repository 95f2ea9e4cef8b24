import { doubtsAbout } from '@pilotlight/sync-protocol/paperwork/doubts';
import { expect, test } from 'vitest';
import { applianceCheck, gasSafetyRecord } from './documents.ts';

test('answers that disagree and readings that no appliance gives are queried', () => {
  const slipped = applianceCheck({
    spillage: 'fail',
    safeToUse: 'yes',
    pressureMbar: '195',
    heatInputKw: '2400',
    minimumRate: { coPpm: '40', co2Percent: '95' },
  });
  const { details } = gasSafetyRecord({
    appliances: [applianceCheck(), slipped],
    alarmsFitted: 'no',
    alarmsWorking: 'yes',
  });
  expect(doubtsAbout(details)).toEqual([
    'Appliance 2: Spillage is Fail, and it is marked safe to use',
    'Appliance 2: The pressure reads 195 mbar',
    'Appliance 2: The heat input reads 2400 kW',
    'Appliance 2: CO₂ at minimum rate reads 95%',
    'CO alarms are marked as working, and as not fitted',
  ]);
});

test('a fail on an appliance marked unsafe is not queried', () => {
  const unsafe = applianceCheck({ spillage: 'fail', safeToUse: 'no' });
  expect(doubtsAbout(gasSafetyRecord({ appliances: [unsafe] }).details)).toEqual([]);
});

test("an appliance left off is queried, unless it is the tenant's or the deadline stays anyway", () => {
  const hob = applianceCheck({ type: 'Hob' });
  const { details } = gasSafetyRecord();
  expect(doubtsAbout(details, [hob])).toEqual([expect.stringMatching(/^Hob, .* yet the deadline moves/)]);
  expect(doubtsAbout(details, [{ ...hob, landlordOwned: 'no' }])).toEqual([]);
  expect(doubtsAbout({ ...details, appliances: [applianceCheck({ inspected: 'no' })] }, [hob])).toEqual([]);
});
