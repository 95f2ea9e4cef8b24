import { randomUUID } from 'node:crypto';
import { addDays, eachDay, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Engineer } from '@pilotlight/sync-protocol/rules/diary';
import { usualMinutes } from '@pilotlight/sync-protocol/rules/visit-length';
import { and, eq, isNotNull, max, sql } from 'drizzle-orm';
import { bankHolidaysIn } from '../../features/holidays/bank-holidays.ts';
import { storeNextNumber } from '../../features/invoices/numbers.ts';
import { customerKind, firmKind, workReportKind } from '../../store/records.ts';
import { customers as customerTable } from '../../store/tables/customers.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import { boilerOf } from './boilers.ts';
import { itemAt, seededDice } from './dice.ts';
import type { Dice } from './dice.ts';
import { inventStory, inventWorkType } from './jobs.ts';
import { shareOut } from './past-day.ts';
import type { Teller } from './past-day.ts';
import { pastVisits } from './past-visits.ts';
import { recentInstallSpans } from './recent-installs.ts';
import { daysOff } from './staff.ts';

const JOBS_A_DAY = 3.8;
const WORKDAYS_A_YEAR = 253;
const BUSY_WORKDAYS = 5;
const YEAR_MS = 365 * 24 * 60 * 60_000;
/** A prime, so that stepping by it reaches every customer, and neighbouring ids fall due months apart. */
const STRIDE = 15_485_863;

interface PastOptions {
  jobs: number;
  customers: number;
  engineers: Engineer[];
  booksOpenedOn: Day;
  onProgress(line: string): void;
}

/** The last week is fully booked. The rest go back five years, or further if a day would be too full. */
function jobsByDay({ db, today }: Write, { jobs, engineers }: PastOptions): { day: Day; count: number }[] {
  const fullDay = engineers.length * JOBS_A_DAY;
  const recent = Math.floor(Math.min(jobs / 4, fullDay * BUSY_WORKDAYS));
  const years = Math.min(40, Math.max(5, jobs / fullDay / WORKDAYS_A_YEAR));
  const span = { start: addDays(today, -Math.ceil(years * 365)), end: addDays(today, -1) };
  const bankHolidays = new Set(bankHolidaysIn(db, span).map(({ date }) => date));
  const workdays = eachDay(span).filter((day) => weekdayOf(day) <= 5 && !bankHolidays.has(day));
  const spread = (total: number, days: Day[]): { day: Day; count: number }[] =>
    days.map((day, index) => ({
      day,
      count: Math.floor((total * (index + 1)) / days.length) - Math.floor((total * index) / days.length),
    }));
  return [
    ...spread(jobs - recent, workdays.slice(0, -BUSY_WORKDAYS)),
    ...spread(recent, workdays.slice(-BUSY_WORKDAYS)),
  ];
}

/** Gives whoever has waited a year for a service, else someone who has never had one, else nobody. */
function serviceRound(customers: number): (day: Day) => number | undefined {
  const services: { customerId: number; dueAt: number }[] = [];
  let repeats = 0;
  return (day) => {
    const now = Date.parse(day);
    const oldest = services[repeats];
    const isDue = oldest !== undefined && oldest.dueAt <= now;
    const regulars = services.length - repeats;
    if (!isDue && regulars === customers) return undefined;
    const customerId = isDue ? oldest.customerId : 1 + ((regulars * STRIDE) % customers);
    if (isDue) repeats += 1;
    services.push({ customerId, dueAt: now + YEAR_MS });
    return customerId;
  };
}

/** Nobody has two services in a year, or two new boilers: such a job becomes a repair. Recent weeks are sure of some installs. */
function storyTeller({ db, today }: Write, dice: Dice, customers: number): Teller {
  const nextForService = serviceRound(customers);
  const installed = new Set<number>();
  const needingInstall = new Set(recentInstallSpans(today));
  return (day, mayInstall) => {
    const span = [...needingInstall].find(({ start, end }) => mayInstall && start <= day && day <= end);
    let type = span ? 'Install' : inventWorkType(dice);
    const regular = type === 'Service' ? nextForService(day) : undefined;
    const customerId = regular ?? dice.between(1, customers);
    if (type === 'Service' && !regular) type = 'Repair';
    if (type === 'Install' && (!mayInstall || installed.has(customerId))) type = 'Repair';
    if (type === 'Install') installed.add(customerId);
    if (span && type === 'Install' && customerKind.get(db, customerId).serialNumber)
      needingInstall.delete(span);
    return { ...inventStory(dice, type, boilerOf(customerId)), customerId };
  };
}

function copyDatesToCustomers({ db }: Write): void {
  for (const [typeOfWork, field] of [
    ['Service', 'lastService'],
    ['Install', 'boilerInstallDate'],
  ] as const) {
    const latest = db
      .select({ day: max(workReports.dateWorkEnd) })
      .from(workReports)
      .where(and(eq(workReports.customerId, customerTable.id), eq(workReports.typeOfWork, typeOfWork)));
    db.update(customerTable)
      .set({ [field]: sql`${latest}` })
      .where(isNotNull(latest))
      .run();
  }
}

/**
 * Finished jobs, oldest first. They are written without history, which would double the database.
 * Those from before the books were opened have typed numbers, which the firm's own series then carries on.
 */
export function addPastJobs(write: Write, options: PastOptions): void {
  const { db } = write;
  const { jobs, engineers, booksOpenedOn } = options;
  const firm = firmKind.get(db, FIRM_ID);
  const dice = seededDice('past jobs');
  const diary = jobsByDay(write, options);
  const nextStory = storyTeller(write, dice, options.customers);
  const addVisits = pastVisits(db, booksOpenedOn);
  const isOff = daysOff(db, { start: itemAt(diary, 0).day, end: write.today });
  let invoices = 10_000;

  for (const { day, count } of diary) {
    const working = engineers.filter((engineer) => !isOff(engineer, day));
    const crew = working.length > 0 ? working : engineers;
    const done = shareOut(dice, nextStory, { day, count, crew, installMinutes: firm.installMinutes });
    const bookings = done.map((job) => {
      const { fields, customerId } = job;
      const { id: workReportId } = workReportKind.insert(db, {
        ...fields,
        uid: randomUUID(),
        customerId,
        status: 'done',
        covers: fields.typeOfWork === 'Service' || fields.typeOfWork === 'Install' ? ['boiler-service'] : [],
        dateWorkCarriedOut: day,
        dateWorkEnd: day,
        boilerInstallDate: fields.typeOfWork === 'Install' ? day : null,
        invoiceNumber: fields.costOfWorkPence && day < booksOpenedOn ? `INV-${++invoices}` : '',
      });
      options.onProgress(`Jobs: ${workReportId} of ${jobs}`);
      return { ...job, workReportId, durationMinutes: usualMinutes(firm, fields.typeOfWork) };
    });
    addVisits(
      day,
      working.map(({ id }) => id),
      bookings,
    );
  }
  storeNextNumber(write, 'invoice', `INV-${invoices + 1}`);
  copyDatesToCustomers(write);
}
