import { expect, test } from 'vitest';
import { BLANK_APPLIANCE } from '../records/appliance.ts';
import type { Appliance } from '../records/appliance.ts';
import type { DueKind } from './due.ts';
import { doubtOnFinishing } from './finishing.ts';

const at = (location: string, type = 'Boiler') => ({ ...BLANK_APPLIANCE, location, type }) as Appliance;
const [kitchen, loft, fire] = [at('Kitchen'), at('Loft'), at('Lounge', 'Fire')];

test.each<[string, DueKind[], Appliance[], Appliance[], string | undefined]>([
  ['one boiler, with a fire that it does not cover', ['boiler-service'], [kitchen, fire], [], undefined],
  ['one of two boilers ticked', ['boiler-service'], [kitchen, loft], [loft], undefined],
  ['a gas check', ['gas-safety'], [kitchen, loft], [], undefined],
  ['neither of two boilers ticked', ['boiler-service'], [kitchen, loft], [], 'Boiler, Kitchen; Boiler, Loft'],
  [
    'a covered fire not ticked',
    ['boiler-service', 'fire-service'],
    [kitchen, fire],
    [kitchen],
    'will stay due',
  ],
])('finishing with %s', (_case, covers, appliances, ticked, said) => {
  const job = { typeOfWork: 'Service', serialNumber: '', covers } as const;
  const doubt = doubtOnFinishing({ job, appliances, isTicked: (each) => ticked.includes(each) });
  expect(doubt?.message).toEqual(said && expect.stringContaining(said));
});
