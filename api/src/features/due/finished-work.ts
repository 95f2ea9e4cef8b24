import type { Appliance, ApplianceType } from '@pilotlight/sync-protocol/records/appliance';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { typesBookedFor } from '@pilotlight/sync-protocol/rules/due';
import { applianceKind, customerKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { coveredOnJobs } from '../appliances/queries.ts';
import { visitsOfJobs } from '../work-reports/queries.ts';

type DueDates = Partial<Record<'lastService' | 'lastFireService' | 'boilerInstallDate', Day>>;

/** Sets each of the customer's dates that this would move forward. */
function advanceDates(write: Write, customerId: number, dates: DueDates): void {
  const customer = customerKind.get(write.db, customerId);
  const later = Object.entries(dates).filter(([name, day]) => day > (customer[name as keyof DueDates] ?? ''));
  updateRow(write, customerKind, customer, Object.fromEntries(later));
}

/** The last day of its last finished visit, or today for work that was done early. */
function finishedOn({ db, today }: Write, job: WorkReport): Day {
  const ends = visitsOfJobs(db, [job.id]).flatMap(({ status, dateEnd }) =>
    status === 'done' ? dateEnd : [],
  );
  const last = ends.toSorted().at(-1) ?? job.dateWorkEnd;
  return last < today ? last : today;
}

/** With no appliance named, it goes by the due list's words for the job, and failing those by what the home has. */
function typesWorkedOn(job: WorkReport, covered: Appliance[], all: Appliance[]): ApplianceType[] {
  if (covered.length > 0) return covered.map(({ type }) => type);
  const inUse = new Set(all.flatMap(({ type, removed }) => (removed ? [] : type)));
  return typesBookedFor(job) ?? (inUse.has('Fire') && !inUse.has('Boiler') ? ['Fire'] : ['Boiler']);
}

/** Moves the dates for what a finished Service or Install covered. Any other job changes nothing. */
export function recordFinishedWork(write: Write, job: WorkReport): void {
  const isInstall = job.typeOfWork === 'Install';
  // An import brings the customers' dates with it.
  if (job.status !== 'done' || write.source === 'import' || !(isInstall || job.typeOfWork === 'Service'))
    return;

  const day = (isInstall && job.boilerInstallDate) || finishedOn(write, job);
  const all = applianceKind.of(write.db, [job.customerId]);
  const coveredIds = new Set(coveredOnJobs(write.db, [job.id]).map(({ applianceId }) => applianceId));
  // The boiler that an install took out was worked on, but it was not installed.
  const covered = all.filter(({ id, removed }) => coveredIds.has(id) && !(isInstall && removed));
  const types = typesWorkedOn(job, covered, all);
  advanceDates(write, job.customerId, {
    ...(types.includes('Boiler') && { [isInstall ? 'boilerInstallDate' : 'lastService']: day }),
    ...(types.includes('Fire') && { lastFireService: day }),
  });
  for (const appliance of isInstall ? covered : []) {
    if (day > (appliance.installDate ?? '')) updateRow(write, applianceKind, appliance, { installDate: day });
  }
}
