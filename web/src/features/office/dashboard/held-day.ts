import type { Colleague } from '@pilotlight/sync-protocol/records/user';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { isOn, jobsOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { allJobs, onJob, visitsFrom } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import type { Call, EngineersDay } from './engineers-day.ts';

function jobOf({ report: { id, typeOfWork, urgent }, pack: { customer } }: HeldJob): Call['job'] {
  const { lastName, postcode } = customer;
  return { workReportId: id, customerName: fullName(customer), lastName, postcode, typeOfWork, urgent };
}

/** The day as the device holds it. That has nobody else's time off, so it warns of nothing and calls nobody free. */
export function heldDay(day: Day, packs: CustomerPack[], users: Colleague[]): EngineersDay {
  const jobs = allJobs(packs).map((held) => ({
    ...held.report,
    held,
    visits: onJob(held, held.pack.visits),
  }));
  return {
    needEngineer: jobsOn(day, jobs)
      .filter((job) => job.needsEngineer)
      .map(({ uid, held }) => ({ key: uid, job: jobOf(held) })),
    rounds: users
      .map(({ id, name, active }) => ({
        userId: id,
        name,
        hasLeft: !active,
        away: '',
        calls: visitsFrom(packs, id, day)
          .filter(({ visit }) => isOn(visit, day))
          .map((held) => ({ key: held.visit.uid, job: jobOf(held), visit: { ...held.visit, warnings: [] } })),
      }))
      .filter(({ calls }) => calls.length > 0)
      .toSorted((a, b) => a.name.localeCompare(b.name, 'en-GB')),
  };
}
