import { randomUUID } from 'node:crypto';
import { addDays, eachDay, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { and, eq, isNotNull, max, sql } from 'drizzle-orm';
import { commentKind, visitKind, workReportKind } from '../../store/records.ts';
import { customers as customerTable } from '../../store/tables/customers.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import { boilerOf } from './boilers.ts';
import { itemAt, seededDice } from './dice.ts';
import type { Dice } from './dice.ts';
import { inventStory, inventWorkType, SLOTS } from './jobs.ts';
import type { Story } from './jobs.ts';
import { daysOff } from './staff.ts';

const JOBS_A_DAY = 3.8;
const WORKDAYS_A_YEAR = 261;
const BUSY_WORKDAYS = 15;
const HOUR_MS = 3_600_000;
const YEAR_MS = 365 * 24 * HOUR_MS;
/** A prime, so that stepping by it reaches every customer, and neighbouring ids fall due months apart. */
const STRIDE = 15_485_863;

interface PastOptions {
  jobs: number;
  customers: number;
  engineerIds: number[];
  onProgress(line: string): void;
}

/** The last three weeks are fully booked. The rest go back five years, or further if a day would be too full. */
function jobsByDay(today: Day, { jobs, engineerIds }: PastOptions): { day: Day; count: number }[] {
  const fullDay = engineerIds.length * JOBS_A_DAY;
  const recent = Math.floor(Math.min(jobs / 4, fullDay * BUSY_WORKDAYS));
  const years = Math.min(40, Math.max(5, jobs / fullDay / WORKDAYS_A_YEAR));
  const span = { start: addDays(today, -Math.ceil(years * 365)), end: addDays(today, -1) };
  const workdays = eachDay(span).filter((day) => weekdayOf(day) <= 5);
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

/** Nobody has two services in a year, or two new boilers: such a job becomes a repair. */
function storyTeller(dice: Dice, customers: number): (day: Day) => Story & { customerId: number } {
  const nextForService = serviceRound(customers);
  const installed = new Set<number>();
  return (day) => {
    let type = inventWorkType(dice);
    const regular = type === 'Service' ? nextForService(day) : undefined;
    const customerId = regular ?? dice.between(1, customers);
    if (type === 'Service' ? !regular : type === 'Install' && installed.has(customerId)) type = 'Repair';
    if (type === 'Install') installed.add(customerId);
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

/** Finished jobs, oldest first. They are written without history, which would double the database. */
export function addPastJobs(write: Write, options: PastOptions): void {
  const { db } = write;
  const { jobs, engineerIds } = options;
  const dice = seededDice('past jobs');
  const diary = jobsByDay(write.today, options);
  const nextStory = storyTeller(dice, options.customers);
  const isOff = daysOff(db);
  const invoicedUntil = itemAt(diary, diary.length - 2).day;
  let invoices = 10_000;

  for (const { day, count } of diary) {
    const working = engineerIds.filter((id) => !isOff(id, day));
    const crew = working.length > 0 ? working : engineerIds;
    const first = dice.between(0, crew.length - 1);
    for (let turn = 0; turn < count; turn++) {
      const { fields, writeUp, customerId } = nextStory(day);
      const userId = itemAt(crew, first + turn);
      const round = Math.floor(turn / crew.length) % SLOTS.length;
      const { id: workReportId } = workReportKind.insert(db, {
        ...fields,
        uid: randomUUID(),
        customerId,
        status: 'done',
        covers: fields.typeOfWork === 'Service' || fields.typeOfWork === 'Install' ? ['boiler-service'] : [],
        dateWorkCarriedOut: day,
        dateWorkEnd: day,
        boilerInstallDate: fields.typeOfWork === 'Install' ? day : null,
        invoiceNumber: fields.costOfWorkPence && day <= invoicedUntil ? `INV-${++invoices}` : '',
      });
      const visit = { userId, dateStart: day, dateEnd: day, slot: SLOTS[round], status: 'done' as const };
      visitKind.insert(db, { ...visit, uid: randomUUID(), workReportId });
      if (dice.chance(0.8)) {
        const writtenAt = Date.parse(day) + (9 + 2 * round) * HOUR_MS + dice.between(0, HOUR_MS);
        commentKind.insert(db, {
          uid: randomUUID(),
          workReportId,
          authorId: userId,
          text: writeUp,
          writtenAt,
        });
      }
      options.onProgress(`Jobs: ${workReportId} of ${jobs}`);
    }
  }
  copyDatesToCustomers(write);
}
