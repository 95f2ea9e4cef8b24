import { expect, test } from 'vitest';
import { BLANK_APPLIANCE } from '../records/appliance.ts';
import type { Appliance } from '../records/appliance.ts';
import type { DueKind } from './due.ts';
import { doubtOnFinishing } from './finishing.ts';

const at = (location: string, type = 'Boiler') => ({ ...BLANK_APPLIANCE, location, type }) as Appliance;
const [kitchen, loft, fire] = [at('Kitchen'), at('Loft'), at('Lounge', 'Fire')];

function asked(covers: DueKind[], appliances: Appliance[], ticked: Appliance[] = []) {
  const job = { typeOfWork: 'Service', serialNumber: '', covers } as const;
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
