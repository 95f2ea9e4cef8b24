import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KIND_LABELS } from '@pilotlight/sync-protocol/rules/due';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { compareSlots } from '@pilotlight/sync-protocol/rules/visit-wording';
import { required } from '../../../platform/problem.ts';
import type { Db } from '../../../store/database.ts';
import { customerKind, visitKind, workReportKind } from '../../../store/records.ts';
import { cannotSend, recordIn, requireStillTheirs, topicOf } from './letter.ts';
import type { AsOf, Letter } from './letter.ts';

type Arrival = Pick<Visit, 'dateStart' | 'dateEnd' | 'slot'>;

const WORK_WORDS = { Repair: 'repair', Service: 'service', Install: 'installation', Other: 'visit' };

/** Never the job's own words, which are the office's notes. */
function workOn({ covers, typeOfWork }: WorkReport): string {
  const covered = covers.map((kind) => DUE_KIND_LABELS[kind].toLowerCase());
  const isMore = covered.length === 0 || typeOfWork === 'Repair' || typeOfWork === 'Install';
  return new Intl.ListFormat('en-GB').format(isMore ? [WORK_WORDS[typeOfWork], ...covered] : covered);
}

/** A job that has no engineer yet goes by its own dates. */
function visitsOn(db: Db, job: WorkReport): (Arrival & Pick<Visit, 'status'>)[] {
  const visits = visitKind.of(db, [job.id]);
  const own = { dateStart: job.dateWorkCarriedOut, dateEnd: job.dateWorkEnd, slot: '', status: job.status };
  return visits.length > 0 ? visits : [own];
}

/** Whether they were told of a visit that has since been moved or cancelled. Giving it a time makes nothing untrue. */
export function isOutdated(db: Db, jobId: number, told: Arrival[]): boolean {
  const job = workReportKind.find(db, jobId);
  const standing = job ? visitsOn(db, job).filter(({ status }) => status !== 'cancelled') : [];
  return told.some(
    ({ dateStart, slot }) =>
      !standing.some((visit) => visit.dateStart === dateStart && [visit.slot, ''].includes(slot)),
  );
}

/** The first to arrive on each day. */
function arrivalsOn({ db, today }: AsOf, job: WorkReport): Arrival[] {
  const coming = visitsOn(db, job)
    .filter(({ status, dateEnd }) => UNFINISHED.includes(status) && dateEnd >= today)
    .toSorted((a, b) => a.dateStart.localeCompare(b.dateStart) || compareSlots(a.slot, b.slot));
  return [...Map.groupBy(coming, ({ dateStart }) => dateStart).values()].flatMap((sameDay) => {
    const dateEnd = sameDay
      .map((visit) => visit.dateEnd)
      .toSorted()
      .at(-1);
    return sameDay[0] && dateEnd ? { dateStart: sameDay[0].dateStart, dateEnd, slot: sameDay[0].slot } : [];
  });
}

function arrivalWords({ dateStart, dateEnd, slot }: Arrival): string {
  const words = (day: Day): string => formatDay(day, 'cccc d MMMM yyyy');
  const days = dateEnd === dateStart ? words(dateStart) : `${words(dateStart)} to ${words(dateEnd)}`;
  if (!slot) return days;
  return `${days}, arriving ${slot.includes(':') ? 'at' : 'in the'} ${slot}`;
}

export const BOOKING: Letter = {
  scope({ db }, ask) {
    const { id, customerId } = workReportKind.get(db, required(ask.id, 'id'));
    const { accountId } = customerKind.get(db, customerId);
    const landlord = accountId === null ? [] : [{ customerId, accountId }];
    return {
      recipients: [{ customerId, accountId: null }, ...landlord],
      topics: [[topicOf(customerId, id)]],
    };
  },
  facts(asOf, matter) {
    const job = workReportKind.get(asOf.db, recordIn(matter));
    if (job.customerId !== matter.customerId) throw cannotSend('The job has been moved to another customer.');
    requireStillTheirs(asOf.db, job.customerId, matter.accountId);
    const arrivals = arrivalsOn(asOf, job);
    if (arrivals.length === 0)
      throw cannotSend('This job has no visit to come, so there is nothing to confirm.');
    const address = oneLineAddress(customerKind.get(asOf.db, job.customerId)) || 'your property';
    return {
      blanks: { work: workOn(job), address, when: arrivals.map(arrivalWords).join('\n') },
      told: arrivals,
    };
  },
};
