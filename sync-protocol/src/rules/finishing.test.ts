import { expect, test } from 'vitest';
import { BLANK_APPLIANCE } from '../records/appliance.ts';
import type { Appliance } from '../records/appliance.ts';
import type { DueKind } from './due.ts';
import { doubtOnFinishing } from './finishing.ts';

const at = (location: string, type = 'Boiler') => ({ ...BLANK_APPLIANCE, location, type }) as Appliance;
const [kitchen, loft, fire] = [at('Kitchen'), at('Loft'), at('Lounge', 'Fire')];

function asked(covers: DueKind[], appliances: Appliance[], ticked: Appliance[] = [], more = {}) {
  const job = {
    typeOfWork: 'Service',
    serialNumber: '',
    dateWorkCarriedOut: '2026-07-01',
    covers,
    ...more,
  } as const;
  return doubtOnFinishing({ job, appliances, isTicked: (each) => ticked.includes(each) })?.message;
}

test('nothing is asked where it is clear what was serviced', () => {
  expect(asked(['boiler-service'], [kitchen, fire])).toBeUndefined();
  expect(asked(['boiler-service'], [kitchen, loft], [loft])).toBeUndefined();
  expect(asked(['gas-safety'], [kitchen, loft])).toBeUndefined();
});

test('with neither of two boilers ticked, it says that both will count', () => {
  expect(asked(['boiler-service'], [kitchen, loft])).toContain('Boiler, Kitchen; Boiler, Loft');
});

test('a fire that was booked and is not ticked is said to stay due', () => {
  expect(asked(['boiler-service', 'fire-service'], [kitchen, fire], [kitchen])).toContain('will stay due');
});

test('an Install asks before it dates an old boiler, two, or a fire that it does not cover', () => {
  const old = { ...kitchen, installDate: '2010-03-01' };
  const installing = (appliances: Appliance[], ticked: Appliance[]) =>
    asked(['boiler-service'], appliances, ticked, { typeOfWork: 'Install' });
  expect(installing([old], [])).toContain('installing: Boiler, Kitchen.');
  expect(installing([kitchen, loft], [kitchen, loft])).toContain('Kitchen; Boiler, Loft');
  expect(installing([loft, fire], [loft, fire])).toContain('installing: Fire, Lounge.');
  expect(installing([old, loft], [loft])).toBeUndefined();
});
