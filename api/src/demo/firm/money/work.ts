import type { LineFields } from '@pilotlight/sync-protocol/records/line';
import type { WorkType } from '@pilotlight/sync-protocol/records/work-report';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { and, eq, gt, gte, inArray, sql } from 'drizzle-orm';
import { prepared } from '../../../store/database.ts';
import type { Db } from '../../../store/database.ts';
import { accounts } from '../../../store/tables/accounts.ts';
import { customers } from '../../../store/tables/customers.ts';
import { parts } from '../../../store/tables/parts.ts';
import { visits } from '../../../store/tables/visits.ts';
import { workReports } from '../../../store/tables/work-reports.ts';
import { FAULTS } from '../faults.ts';
import type { Fault } from '../faults.ts';
import { USUAL_VAT_RATE } from './billing.ts';

/** Anything cheaper is booked with no quote. */
const LEAST_QUOTED_PENCE = 20_000;

const WORK = {
  id: workReports.id,
  day: workReports.dateWorkEnd,
  customerId: workReports.customerId,
  typeOfWork: workReports.typeOfWork,
  words: workReports.workCarriedOut,
  costPence: workReports.costOfWorkPence,
};

export interface Work {
  customerId: number;
  typeOfWork: WorkType;
  words: string;
  costPence: number;
}

export interface FinishedJob extends Work {
  id: number;
  day: Day;
  engineerId: number;
  plan: string;
  accountId: number | null;
  accountName: string | null;
}

const selectFinished = prepared((db) =>
  db
    .select({
      ...WORK,
      engineerId: visits.userId,
      plan: customers.serviceCareLevel,
      accountId: customers.accountId,
      accountName: accounts.name,
    })
    .from(workReports)
    .innerJoin(visits, and(eq(visits.workReportId, workReports.id), eq(visits.status, 'done')))
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .leftJoin(accounts, eq(accounts.id, customers.accountId))
    .where(and(eq(workReports.dateWorkEnd, sql.placeholder('day')), gt(workReports.costOfWorkPence, 0)))
    .orderBy(workReports.id)
    .prepare(),
);

const selectPart = prepared((db) =>
  db
    .select()
    .from(parts)
    .where(eq(parts.part, sql.placeholder('part')))
    .prepare(),
);

/** Those that have a cost. */
export function jobsFinishedOn(db: Db, day: Day): FinishedJob[] {
  return selectFinished(db).all({ day });
}

/** Those that are worth a quote, done or still to come, earliest first. */
export function largerJobsFrom(db: Db, first: Day): (Work & Pick<FinishedJob, 'id' | 'day'>)[] {
  const isLarger = and(
    inArray(WORK.typeOfWork, ['Install', 'Other']),
    gte(WORK.costPence, LEAST_QUOTED_PENCE),
  );
  return db
    .select(WORK)
    .from(workReports)
    .where(and(isLarger, gte(WORK.day, first)))
    .orderBy(WORK.day, WORK.id)
    .all();
}

/** Every plan covers the annual service, and Gold covers repairs too. */
export function isCovered({ plan, typeOfWork }: FinishedJob): boolean {
  return (typeOfWork === 'Service' && plan !== '') || (typeOfWork === 'Repair' && plan === 'Gold');
}

type Charge = Pick<LineFields, 'description' | 'unitPricePence'>;

const INSTALL_EXTRAS: Charge[] = [
  { description: 'Magnetic filter and wireless thermostat', unitPricePence: 24_500 },
  {
    description: 'Flush the system, commission the boiler and register its warranty',
    unitPricePence: 32_000,
  },
];

function partsFor(db: Db, fault: Fault | undefined): Charge[] {
  const part = fault?.part && selectPart(db).get({ part: fault.part });
  return part ? [{ description: `${part.part} (${part.partNumber})`, unitPricePence: part.pricePence }] : [];
}

/** The same on its quote and its invoice. An install's come to its cost, and a repair's part is charged on top. */
export function linesOf(db: Db, job: Work): LineFields[] {
  const fault = FAULTS.find(({ reported }) => reported === job.words);
  const extras = job.typeOfWork === 'Install' ? INSTALL_EXTRAS : [];
  const unitPricePence = extras.reduce((rest, extra) => rest - extra.unitPricePence, job.costPence);
  const work = { description: fault?.found ?? job.words, unitPricePence };
  return [work, ...extras, ...partsFor(db, fault)].map((line) => ({
    ...line,
    quantity: 1,
    vatRate: USUAL_VAT_RATE,
  }));
}
