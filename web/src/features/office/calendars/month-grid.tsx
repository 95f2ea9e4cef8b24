import { UnstyledButton, VisuallyHidden } from '@mantine/core';
import { eachDay, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { IconFlagFilled, IconPlus } from '@tabler/icons-react';
import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useBankHolidays } from '../../../data/bank-holidays.ts';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { LONG_DAY } from './month.ts';
import type { Month } from './month.ts';
import classes from './month-grid.module.css';

/** A busier day gives its last place to a count of the rest. Days gone by take less of the page. */
const PLACES = { coming: 12, past: 5, narrow: 4 };

/** What a calendar puts in its days. */
export interface DayContent<Entry> {
  entriesOn: (day: Day) => Entry[];
  /** An entry in the wide grid, where it is a button. */
  chip: (entry: Entry) => ReactNode;
  /** An entry in the narrow grid, where the whole day is one button. */
  mark: (entry: Entry) => ReactNode;
  /** Says what the marks show: "3 jobs". */
  summary: (entries: Entry[]) => string;
  booking: (day: Day) => { label: string; to: string };
  openDay: (day: Day) => void;
}

interface DayProps<Entry> {
  day: Day;
  today: Day;
  bankHoliday: string | undefined;
  content: DayContent<Entry>;
}

function fitted<Entry>(entries: Entry[], places: number): { shown: Entry[]; hidden: number } {
  const shown = entries.length > places ? entries.slice(0, places - 1) : entries;
  return { shown, hidden: entries.length - shown.length };
}

function WideDay<Entry extends { id: number }>({
  day,
  today,
  bankHoliday,
  content,
}: DayProps<Entry>): ReactNode {
  const { shown, hidden } = fitted(content.entriesOn(day), day < today ? PLACES.past : PLACES.coming);
  const { label, to } = content.booking(day);
  const date = formatDay(day, LONG_DAY);
  return (
    <div className={classes.wideDay}>
      <div className={classes.heading}>
        <span className={classes.number}>{formatDay(day, day.endsWith('-01') ? 'd MMM' : 'd')}</span>
        {bankHoliday && <span className={classes.bankHoliday}>{bankHoliday}</span>}
        <Link to={to} className={classes.book} aria-label={`${label} on ${date}`}>
          <IconPlus size={16} />
        </Link>
      </div>
      {shown.map((entry) => (
        <Fragment key={entry.id}>{content.chip(entry)}</Fragment>
      ))}
      {hidden > 0 && (
        <UnstyledButton
          className={classes.more}
          aria-label={`+${hidden} more on ${date}`}
          onClick={() => content.openDay(day)}
        >
          +{hidden} more
        </UnstyledButton>
      )}
    </div>
  );
}

function NarrowDay<Entry extends { id: number }>({ day, bankHoliday, content }: DayProps<Entry>): ReactNode {
  const entries = content.entriesOn(day);
  const { shown, hidden } = fitted(entries, PLACES.narrow);
  return (
    <UnstyledButton className={classes.narrowDay} onClick={() => content.openDay(day)}>
      <VisuallyHidden>
        {[formatDay(day, LONG_DAY), bankHoliday, content.summary(entries)].filter(Boolean).join(', ')}
      </VisuallyHidden>
      <span className={classes.heading} aria-hidden>
        <span className={classes.number}>{formatDay(day, 'd')}</span>
        {bankHoliday && <IconFlagFilled size={12} className={classes.bankHoliday} />}
      </span>
      <span className={classes.marks} aria-hidden>
        {shown.map((entry) => (
          <Fragment key={entry.id}>{content.mark(entry)}</Fragment>
        ))}
        {hidden > 0 && <span>+{hidden}</span>}
      </span>
    </UnstyledButton>
  );
}

interface MonthGridProps<Entry> {
  month: Month;
  content: DayContent<Entry>;
}

export function MonthGrid<Entry extends { id: number }>({
  month,
  content,
}: MonthGridProps<Entry>): ReactNode {
  const bankHolidays = useBankHolidays(month.grid).data;
  const DayCell = useIsNarrow() ? NarrowDay : WideDay;
  const days = eachDay(month.grid);
  const weeks = Array.from({ length: days.length / 7 }, (_, week) => days.slice(week * 7, week * 7 + 7));
  return (
    <table className={classes.grid} aria-label={formatDay(month.first, 'MMMM yyyy')}>
      <thead>
        <tr>
          {weeks[0]?.map((day) => (
            <th key={day} scope="col" abbr={formatDay(day, 'cccc')}>
              {formatDay(day, 'ccc')}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]}>
            {week.map((day) => (
              <td
                key={day}
                aria-current={day === month.today ? 'date' : undefined}
                data-outside={day.slice(0, 7) !== month.first.slice(0, 7) || undefined}
              >
                <DayCell
                  day={day}
                  today={month.today}
                  content={content}
                  bankHoliday={bankHolidays?.find(({ date }) => date === day)?.name}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
