import * as z from 'zod';
import { workReportSchema } from '../records/work-report.ts';
import { namedVisitSchema } from './listed.ts';

// A large firm's six weeks hold some ten thousand jobs, so they travel as columns, with only what the screen shows.

const shownJob = workReportSchema
  .pick({
    id: true,
    typeOfWork: true,
    urgent: true,
    status: true,
    dateWorkCarriedOut: true,
    dateWorkEnd: true,
    workCarriedOut: true,
    engineer: true,
  })
  .extend({ name: z.string() });

const shownVisit = namedVisitSchema.pick({
  userId: true,
  name: true,
  dateStart: true,
  dateEnd: true,
  ownDates: true,
  slot: true,
  status: true,
});

export type CalendarVisit = z.infer<typeof shownVisit>;
export type CalendarJob = z.infer<typeof shownJob> & { visits: CalendarVisit[] };

const column = z.object({
  values: z.array(z.unknown()),
  at: z.array(z.int()).optional().describe("Each row's place in values. Without it, each row has its own"),
});

export const workCalendarSchema = z.object({
  jobs: z.record(shownJob.keyof(), column),
  visitCounts: z.array(z.int()).describe('How many of the visits, taken in turn, each job has'),
  visits: z.record(shownVisit.keyof(), column),
});

export type WorkCalendar = z.infer<typeof workCalendarSchema>;
type Column = z.infer<typeof column>;

function columnOf(values: unknown[]): Column {
  const places = new Map<unknown, number>();
  for (const value of values) if (!places.has(value)) places.set(value, places.size);
  if (places.size > values.length / 2) return { values };
  return { values: [...places.keys()], at: values.map((value) => places.get(value) ?? 0) };
}

function columnsOf<Field extends string>(
  fields: Field[],
  rows: Record<Field, unknown>[],
): Record<Field, Column> {
  return Object.fromEntries(fields.map((field) => [field, columnOf(rows.map((row) => row[field]))])) as never;
}

function rowReader<Row>(columns: Record<keyof Row, Column>): (index: number) => Row {
  const fields = Object.entries<Column>(columns);
  return (index) => {
    const row: Record<string, unknown> = {};
    for (const [field, { values, at }] of fields) row[field] = values[at?.[index] ?? index];
    return row as Row;
  };
}

export function writeCalendar(jobs: CalendarJob[]): WorkCalendar {
  return {
    jobs: columnsOf(shownJob.keyof().options, jobs),
    visitCounts: jobs.map((job) => job.visits.length),
    visits: columnsOf(
      shownVisit.keyof().options,
      jobs.flatMap((job) => job.visits),
    ),
  };
}

export function readCalendar({ jobs, visitCounts, visits }: WorkCalendar): CalendarJob[] {
  const [jobAt, visitAt] = [rowReader<z.infer<typeof shownJob>>(jobs), rowReader<CalendarVisit>(visits)];
  let next = 0;
  return visitCounts.map((length, index) =>
    Object.assign(jobAt(index), { visits: Array.from({ length }, () => visitAt(next++)) }),
  );
}
