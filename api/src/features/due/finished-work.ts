import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { dueWorkOf, tickedOn } from '@pilotlight/sync-protocol/rules/covers';
import type { Covering } from '@pilotlight/sync-protocol/rules/covers';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Db } from '../../store/database.ts';
import { directDelete, directUpdate } from '../../store/direct.ts';
import { isForgotten } from '../../store/forgotten.ts';
import { applianceKind, customerKind, workReportKind } from '../../store/records.ts';
import { dateEntries } from '../../store/tables/date-entries.ts';
import type { DateEntry } from '../../store/tables/date-entries.ts';
import type { Write } from '../../store/write.ts';
import { tickedIds } from '../appliances/queries.ts';
import { visitsOfJobs } from '../work-reports/queries.ts';
import { addEntry, entriesOfCustomer, entriesOfJob, openLedger, settleDates } from './ledger.ts';

/** The office may put the old boiler and the new one on record some days after the Install. */
const INSTALL_PAPERWORK_DAYS = 30;

const updateEntry = directUpdate(dateEntries);
const deleteEntry = directDelete(dateEntries);

type Target = Pick<DateEntry, 'customerId' | 'applianceId' | 'field'>;

const isSame = (a: Target, b: Target): boolean =>
  a.customerId === b.customerId && a.applianceId === b.applianceId && a.field === b.field;

/** The last day of its last finished visit. */
function lastDayOf(db: Db, job: WorkReport): Day {
  const ends = visitsOfJobs(db, [job.id]).flatMap(({ status, dateEnd }) =>
    status === 'done' ? dateEnd : [],
  );
  return ends.toSorted().at(-1) ?? job.dateWorkEnd;
}

/** The dates that a job sets once it is done. */
export function datesSetBy(db: Db, job: WorkReport): Target[] {
  const { customerId } = job;
  const ticked = tickedIds(db, job.id);
  const appliances = applianceKind.of(db, [customerId]);
  const covering: Covering = { job, appliances, isTicked: ({ id }) => ticked.includes(id) };
  const work = dueWorkOf(covering);
  const target = (field: Target['field'], applianceId: number | null = null): Target => ({
    customerId,
    applianceId,
    field,
  });

  if (job.typeOfWork !== 'Install') {
    return work.map(({ kind, appliance }) =>
      appliance
        ? target('lastServiced', appliance.id)
        : target(kind === 'fire-service' ? 'lastFireService' : 'lastService'),
    );
  }
  const fitted = new Set([...tickedOn(covering), ...work.flatMap(({ appliance }) => appliance ?? [])]);
  return [
    ...[...fitted].map(({ id }) => target('installDate', id)),
    ...(work.some(({ kind, appliance }) => kind === 'boiler-service' && !appliance)
      ? [target('boilerInstallDate')]
      : []),
    // A customer has no date for a fire's install, so its first service counts from this one.
    ...(work.some(({ kind }) => kind === 'fire-service') ? [target('lastFireService')] : []),
  ];
}

function dropEntries(write: Write, entries: DateEntry[]): void {
  for (const { id } of entries) deleteEntry(write.db, id);
}

/** Opens the ledger of each customer concerned, and gives their ids. */
function openLedgers(write: Write, targets: Target[]): Set<number> {
  const customerIds = new Set(targets.map((each) => each.customerId));
  for (const id of customerIds) openLedger(write, customerKind.get(write.db, id));
  return customerIds;
}

/** Makes a job's entries in the ledger what the job now says: none unless it is done. */
export function recordFinishedWork(write: Write, job: WorkReport): void {
  const { db, today } = write;
  if (isForgotten(db, job)) return;
  const held = entriesOfJob(db, job.id);
  // An import may bring the customers' dates with it, so the office is asked first.
  if (held.length === 0 && write.source === 'import') return;
  const wanted = job.status === 'done' ? datesSetBy(db, job) : [];
  const customerIds = openLedgers(write, [...held, ...wanted]);
  dropEntries(
    write,
    held.filter((entry) => !wanted.some((each) => isSame(each, entry))),
  );

  if (wanted.length > 0) {
    const endsOn = lastDayOf(db, job);
    const finishedOn =
      held.find((entry) => entry.endsOn === endsOn)?.finishedOn ?? (endsOn < today ? endsOn : today);
    const dates = {
      endsOn,
      finishedOn,
      day: (job.typeOfWork === 'Install' && job.boilerInstallDate) || finishedOn,
    };
    for (const target of wanted) {
      // An entry keeps its place, so that a date which the office has typed since still stands.
      const kept = held.find((entry) => isSame(entry, target));
      if (kept) updateEntry(db, kept.id, dates);
      else addEntry(write, { ...target, ...dates, cause: 'job', workReportId: job.id });
    }
  }
  for (const id of customerIds) settleDates(write, id);
}

/** For a job that stays done while its visits are corrected. */
export function followFinishedDay(write: Write, job: WorkReport): void {
  if (job.status !== 'done') return;
  const [entry] = entriesOfJob(write.db, job.id);
  if (entry && entry.endsOn !== lastDayOf(write.db, job)) recordFinishedWork(write, job);
}

/** For a home whose appliances have changed, which can change the one that an Install fitted. */
export function followRecentInstalls(write: Write, customerId: number): void {
  const since = addDays(write.today, -INSTALL_PAPERWORK_DAYS);
  const recent = entriesOfCustomer(write.db, customerId).filter(
    ({ finishedOn }) => (finishedOn ?? '') >= since,
  );
  for (const id of new Set(recent.flatMap(({ workReportId }) => workReportId ?? []))) {
    const job = workReportKind.get(write.db, id);
    if (job.typeOfWork === 'Install') recordFinishedWork(write, job);
  }
}

/** For a job that is about to be deleted. */
export function forgetFinishedWork(write: Write, jobId: number): void {
  const held = entriesOfJob(write.db, jobId);
  const customerIds = openLedgers(write, held);
  dropEntries(write, held);
  for (const id of customerIds) settleDates(write, id);
}
