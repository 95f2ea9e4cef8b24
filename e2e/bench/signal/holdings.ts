import assert from 'node:assert/strict';
import type { SentCustomerPack, SharedPacks } from '@pilotlight/sync-protocol/wire/packs';
import type { ServedFirm } from '../served-firm.ts';
import { SCHOOL } from './shapes.ts';

interface Holdings {
  customers: SentCustomerPack[];
  shared: Partial<SharedPacks>;
}

const OF_SCHOOL = `customer_id = (select id from customers where last_name = '${SCHOOL}')`;
const ON_SCHOOLS_JOBS = `work_report_id in (select id from work_reports where ${OF_SCHOOL})`;

const sorted = (rows: { uid: string; version?: number }[] = []) =>
  rows.map(({ uid, version }) => `${uid} ${version}`).toSorted();

/** Throws unless a phone has every part, reminder and row of the school, each as the database has it. */
export function assertHoldsAll(firm: ServedFirm, { customers, shared }: Holdings) {
  const school = customers.find(({ customer }) => customer.lastName === SCHOOL);
  const lists = [
    [shared.parts, 'parts'],
    [school?.workReports, `work_reports where ${OF_SCHOOL}`],
    [school?.files, `customer_files where ${OF_SCHOOL}`],
    [school?.visits, `visits where ${ON_SCHOOLS_JOBS}`],
    [school?.comments, `comments where ${ON_SCHOOLS_JOBS}`],
    [school?.images, `images where ${ON_SCHOOLS_JOBS}`],
    ...(shared.reminders ? [[shared.reminders, 'reminders where not complete'] as const] : []),
  ] as const;
  for (const [held, rows] of lists) {
    const stored = firm.select(`select uid, version from ${rows}`);
    assert.ok(sorted(held).join() === sorted(stored).join(), `The phone's copy differs from ${rows}`);
  }
}

export function todaysSchoolJob(firm: ServedFirm): string {
  return firm.select(`select uid from work_reports where ${OF_SCHOOL} order by id desc limit 1`)[0].uid;
}
