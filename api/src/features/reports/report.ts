import { WORK_TYPES } from '@pilotlight/sync-protocol/records/work-report';
import { addDays, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { firstOfMonth } from '@pilotlight/sync-protocol/rules/report-periods';
import { REPORTS } from '@pilotlight/sync-protocol/rules/reports';
import type { ReportColumn } from '@pilotlight/sync-protocol/rules/reports';
import type {
  Figures,
  Grouping,
  Report,
  ReportName,
  ReportRow,
} from '@pilotlight/sync-protocol/wire/reports';
import type { Db } from '../../store/database.ts';
import { userKind } from '../../store/records.ts';
import type { Fact, Measure } from './facts.ts';
import { money } from './money.ts';
import { plans } from './plans.ts';
import { quotesWon } from './quotes.ts';
import { firstTimeFixes, hoursOnSite, jobsDone, noAccess } from './work.ts';

const MEASURES: Record<ReportName, Measure> = {
  money,
  jobs: jobsDone,
  hours: hoursOnSite,
  fixes: firstTimeFixes,
  'no-access': noAccess,
  quotes: quotesWon,
  plans,
};

const NO_JOB = 'No job';
const NO_ENGINEER = 'No engineer';

type Sums = Fact['sums'];
/** A row's label, or an engineer's id, since two may have one name. */
type Key = string | number;

const KEYS: Record<Grouping, (fact: Fact, month: string) => Key> = {
  month: (_, month) => month,
  engineer: ({ engineerId, kind }) => engineerId ?? (kind ? NO_ENGINEER : NO_JOB),
  kind: ({ kind }) => kind ?? NO_JOB,
  plan: ({ plan }) => plan || 'Unnamed plan',
};

/** The first and the last may be parts of months. */
function monthsOf({ start, end }: DaySpan): DaySpan[] {
  if (firstOfMonth(start) === firstOfMonth(end)) return [{ start, end }];
  const next = firstOfMonth(start, 1);
  return [{ start, end: addDays(next, -1) }, ...monthsOf({ start: next, end })];
}

function addTo(sums: Sums, more: Sums): Sums {
  for (const name in more) sums[name] = (sums[name] ?? 0) + (more[name] ?? 0);
  return sums;
}

function figureOf(column: ReportColumn, sums: Sums): number | null {
  const sum = sums[column.name] ?? 0;
  if (column.unit === 'pounds') return sum / 100;
  if (column.unit === 'minutes') return sum === 0 && sums[column.unknownIf] ? null : sum;
  if (column.unit !== 'percent') return sum;
  const whole = sums[column.whole];
  return whole ? Math.round((1000 * (sums[column.part] ?? 0)) / whole) / 10 : null;
}

function inOrder(grouping: Grouping, rows: ReportRow[]): ReportRow[] {
  if (grouping === 'month') return rows;
  const rank = ({ label }: ReportRow): number => [...WORK_TYPES, NO_ENGINEER, NO_JOB].indexOf(label);
  return rows.toSorted((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label, 'en-GB'));
}

export function readReport(db: Db, { name, days }: { name: ReportName; days: DaySpan }): Report {
  const { columns, groupings } = REPORTS[name];
  const total: Sums = {};
  const groups = new Map(groupings.map((grouping) => [grouping, new Map<Key, Sums>()]));
  for (const part of groups.has('month') ? monthsOf(days) : [days]) {
    const month = formatDay(part.start, 'LLL yyyy');
    groups.get('month')?.set(month, {});
    for (const fact of MEASURES[name](db, part)) {
      addTo(total, fact.sums);
      for (const [grouping, rows] of groups) {
        const key = KEYS[grouping](fact, month);
        rows.set(key, addTo(rows.get(key) ?? {}, fact.sums));
      }
    }
  }

  const figuresOf = (sums: Sums): Figures =>
    Object.fromEntries(columns.map((column) => [column.name, figureOf(column, sums)]));
  const rowOf = ([key, sums]: [Key, Sums]): ReportRow => ({
    label: typeof key === 'number' ? userKind.get(db, key).name : key,
    figures: figuresOf(sums),
  });
  const by = [...groups].map(([grouping, rows]) => [grouping, inOrder(grouping, [...rows].map(rowOf))]);
  return {
    from: days.start,
    to: days.end,
    total: figuresOf(total),
    by: Object.fromEntries(by) as Report['by'],
  };
}
