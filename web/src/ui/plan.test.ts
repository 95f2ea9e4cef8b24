import { expect, test } from 'vitest';
import { planOf } from './plan.ts';

const NONE = {
  serviceCareLevel: '',
  serviceCarePayFreq: '',
  serviceCarePaymentPence: 0,
  boilersForLife: false,
} as const;

test.each([
  [{}, null],
  [{ serviceCarePaymentPence: 1250 }, null],
  [{ serviceCareLevel: 'Gold' }, { name: 'Gold', terms: '' }],
  [{ boilersForLife: true }, { name: 'Boilers For Life', terms: '' }],
  [{ serviceCarePayFreq: 'Yearly' }, { name: 'Service care', terms: 'Yearly' }],
  [
    {
      serviceCareLevel: 'Gold',
      serviceCarePayFreq: 'Monthly',
      serviceCarePaymentPence: 1250,
      boilersForLife: true,
    },
    { name: 'Gold', terms: '£12.50 monthly · Boilers For Life' },
  ],
] as const)('a customer with %j has the plan %j', (fields, plan) => {
  expect(planOf({ ...NONE, ...fields })).toEqual(plan);
});
