import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { expect, test } from 'vitest';
import { jobSearch } from './search.ts';

const uidOf = (id: number) => `00000000-0000-4000-8000-00ffffffff0${id}`;

function packOf(id: number, customer: object, more: object = {}) {
  const report = { id, uid: uidOf(id), dateWorkCarriedOut: `2026-07-0${id}`, typeOfWork: 'Repair' };
  return {
    customer: { title: '', firstName: '', address: '', postcode: '', landlordName: '', ...customer },
    workReports: [{ ...report, workCarriedOut: '', comments: '', serialNumber: '' }],
    comments: [],
    appliances: [],
    documents: [],
    ...more,
  } as unknown as CustomerPack;
}

const search = jobSearch([
  packOf(
    1,
    { lastName: 'Lee', phone: '7700900373' },
    {
      appliances: [{ serialNumber: 'EM16-555012' }],
      documents: [{ number: 'GS-7K3M-9QXA-4TPD', workReportUid: uidOf(1) }],
    },
  ),
  packOf(2, { lastName: 'Leeson', phone: '07700 900392', address: '373 Mill Lane' }),
]);

test.each([
  ['07700 900 373', [1]],
  ['lee', [1, 2]],
  ['em16555012', [1]],
  ['gs7k3m9qxa4tpd', [1]],
  ['co-zzzz-zzr2', [2]],
  ['zzzz', []],
  ['repair', [2, 1]],
])('on a phone, %j finds the jobs %j', (typed, ids) => {
  expect(search(typed).map(({ report }) => report.id)).toEqual(ids);
});
