import type { Profile } from '@pilotlight/sync-protocol/records/user';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { isAdmin, isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { compareSlots } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { CustomerPack, PackRow } from '@pilotlight/sync-protocol/wire/packs';
import type { OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import { screens } from '@pilotlight/sync-protocol/wire/screens';

/** Only an admin's has the office-only fields. */
export type HeldReport = PackRow<'workReports'>;

/** A work report on the device, with the pack that holds it. */
export interface HeldJob {
  report: HeldReport;
  pack: CustomerPack;
}

export interface JobVisit extends HeldJob {
  visit: Visit;
}

export function allJobs(packs: CustomerPack[]): HeldJob[] {
  return packs.flatMap((pack) => pack.workReports.map((report) => ({ report, pack })));
}

export function onJob<Row extends { workReportUid: string | null }>({ report }: HeldJob, rows: Row[]): Row[] {
  return rows.filter((row) => row.workReportUid === report.uid);
}

/** A call-out has no number until the server has it, and goes by its uid meanwhile. */
export function addressOfJob({ id, uid }: Pick<HeldReport, 'id' | 'uid'>): string {
  return screens.job(id || uid);
}

/** Every address of the page at `pathname`. A job has two, and a draft holds whichever it was begun at. */
export function addressesOfPage(packs: CustomerPack[], pathname: string): string[] {
  const ofJobs = allJobs(packs).map(({ report }) => [addressOfJob(report), screens.job(report.uid)]);
  return ofJobs.find((addresses) => addresses.includes(pathname)) ?? [pathname];
}

/** Its number, or else the reference that its documents print. */
export function numberOfJob({ id, uid }: Pick<HeldReport, 'id' | 'uid'>): string {
  return id ? String(id) : jobReference(uid);
}

/** The office can work on a customer's appliances with no job. */
export function labelOf({
  report,
  pack: { customer },
}: Pick<HeldJob, 'pack'> & Partial<HeldJob>): OperationLabel {
  const date = report?.dateWorkCarriedOut ?? '';
  return { customer: fullName(customer), address: oneLineAddress(customer), date, customerUid: customer.uid };
}

/** A user's visits that have not ended before `from`, in order of arrival. */
export function visitsFrom(packs: CustomerPack[], userId: number, from: Day): JobVisit[] {
  const found = packs.flatMap((pack) =>
    pack.visits.flatMap((visit) => {
      if (visit.userId !== userId || visit.dateEnd < from || visit.status === 'cancelled') return [];
      const report = pack.workReports.find(({ uid }) => uid === visit.workReportUid);
      return report ? [{ visit, report, pack }] : [];
    }),
  );
  // An unsent call-out goes last, where its number will put it.
  const turn = ({ report }: HeldJob): number => report.id || Number.MAX_SAFE_INTEGER;
  return found.toSorted((a, b) => compareSlots(a.visit.slot, b.visit.slot) || turn(a) - turn(b));
}

/** Engineers add to the jobs that they are on. One who is also an admin may add to any. */
export function mayWorkOn(job: HeldJob, me: Profile): boolean {
  return (
    isEngineer(me) && (isAdmin(me) || onJob(job, job.pack.visits).some((visit) => visit.userId === me.id))
  );
}
