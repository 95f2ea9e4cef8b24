import type { WorkType } from '@pilotlight/sync-protocol/records/work-report';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { and, count, eq, isNotNull, lte, sql } from 'drizzle-orm';
import { createWorkReport } from '../../features/work-reports/commands.ts';
import { assignEngineer } from '../../features/work-reports/visit-commands.ts';
import { notForgotten } from '../../store/forgotten.ts';
import { appliances } from '../../store/tables/appliances.ts';
import { customers } from '../../store/tables/customers.ts';
import type { Write } from '../../store/write.ts';
import { boilerOf } from './boilers.ts';
import { itemAt, seededDice } from './dice.ts';
import type { Dice } from './dice.ts';
import { GAS_CHECK, inventStory, inventWorkType } from './jobs.ts';
import type { Story } from './jobs.ts';
import type { Opening } from './openings.ts';

const RECENT_STORIES = 20;
const DRAFTS = 16;

/** Today shows a bit of everything. Breakdowns are seldom booked far ahead, and a new boiler needs a whole day. */
function chooseType(dice: Dice, { daysAhead, turn, isInstall }: Opening): WorkType {
  if (isInstall) return 'Install';
  if (daysAhead === 0) return itemAt(['Repair', 'Service', 'Other', 'Service'], turn);
  if (daysAhead > 4 && dice.chance(0.6)) return 'Service';
  const type = inventWorkType(dice);
  return type === 'Install' ? 'Other' : type;
}

/** Left to chance, one screen of jobs can show the same fault three times. */
function freshStory(invent: () => Story, urgent: boolean, told: Story[]): Story {
  const recent = told.slice(-RECENT_STORIES).map(({ writeUp }) => writeUp);
  const drafts = Array.from({ length: DRAFTS }, invent).filter(({ fields }) => !urgent || fields.urgent);
  const story = drafts.find(({ writeUp }) => !recent.includes(writeUp)) ?? drafts[0] ?? invent();
  told.push(story);
  return story;
}

/** The let home whose check is nearest, of those with one room-sealed boiler and nothing else. */
function simplestLetHome({ db }: Write, lastCustomerId: number): number | undefined {
  const isSealedBoiler = and(eq(appliances.type, 'Boiler'), eq(appliances.flueType, 'Room sealed'));
  return db
    .select({ id: customers.id })
    .from(customers)
    .innerJoin(appliances, eq(appliances.customerId, customers.id))
    .where(
      and(
        lte(customers.id, lastCustomerId),
        isNotNull(customers.gasCheckDue),
        isNotNull(customers.accountId),
        eq(customers.currentCustomer, true),
      ),
    )
    .groupBy(customers.id)
    .having(and(eq(count(), 1), isSealedBoiler))
    .orderBy(customers.gasCheckDue)
    .get()?.id;
}

/** Books a job in each opening, for customers whose ids are no higher than `lastCustomerId`. */
export function bookOpenings(write: Write, openings: Opening[], lastCustomerId: number): void {
  const dice = seededDice(`coming jobs ${write.today}`);
  const yearAgo = addDays(write.today, -365);
  const dueFirst = write.db
    .select({ id: customers.id, installed: customers.boilerInstallDate })
    .from(customers)
    .where(and(lte(customers.id, lastCustomerId), notForgotten(customers.id)))
    .orderBy(
      eq(customers.currentCustomer, false),
      eq(customers.serialNumber, ''),
      sql`abs(julianday(${customers.lastService}) - julianday(${yearAgo})) nulls last`,
    )
    .limit(openings.length * 2)
    .all();
  if (dueFirst.length === 0) return;

  const waiting = [...dueFirst];
  const takeFor = (type: WorkType): { id: number } | undefined => {
    if (type === 'Service') return waiting.shift();
    // Nobody replaces a boiler that was fitted this year.
    const at = waiting.findLastIndex(({ installed }) => type !== 'Install' || (installed ?? '') < yearAgo);
    return waiting.splice(at, 1)[0];
  };
  const told: Story[] = [];
  for (const opening of openings) {
    const { userId, day, daysAhead, turn, slot, durationMinutes } = opening;
    const letHome = opening.isGasCheck ? simplestLetHome(write, lastCustomerId) : undefined;
    const type = chooseType(dice, opening);
    const customerId = letHome ?? (takeFor(type) ?? dice.pick(dueFirst)).id;
    const urgent = daysAhead === 0 && turn === 0 && userId !== null && userId % 2 === 0;
    const story = letHome
      ? GAS_CHECK
      : freshStory(() => inventStory(dice, type, boilerOf(customerId)), urgent, told);

    const job = createWorkReport(write, {
      ...story.fields,
      ...(daysAhead > 0 && story.part && { partsOnOrder: true, whichPartOnOrder: story.part }),
      urgent,
      customerId,
      dateWorkCarriedOut: day,
      boilerInstallDate: type === 'Install' ? day : null,
    });
    if (userId !== null) assignEngineer(write, { workReportId: job.id, userId, slot, durationMinutes });
  }
}
