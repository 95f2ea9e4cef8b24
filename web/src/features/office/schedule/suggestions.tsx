import { Text } from '@mantine/core';
import { daysBetween, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { SEARCH_DAYS } from '@pilotlight/sync-protocol/rules/gaps';
import { lengthLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { IconMapPin } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useGaps } from '../../../data/schedule.ts';
import type { Planning } from '../../../data/schedule.ts';
import { useToday } from '../../../data/today.ts';
import { useNameOf } from '../../../data/view.ts';
import classes from './who-is-free.module.css';

function dayLabel(day: Day, today: Day): string {
  return ['Today', 'Tomorrow'][daysBetween(today, day)] ?? formatDay(day, 'ccc d MMM');
}

/** The three earliest gaps from the form's day. One click takes one. */
export function Suggestions({ placing, customerId, onChange }: Planning): ReactNode {
  const today = useToday();
  const nameOf = useNameOf();
  const { dateStart, dateEnd, durationMinutes } = placing;
  // Taking one changes the form's day, and the others must still be there if the caller thinks again.
  const [taken, setTaken] = useState<{ from: Day; day: Day }>();
  const from = taken?.day === dateStart ? taken.from : dateStart;
  const days = daysBetween(dateStart, dateEnd) + 1;
  const isSought = days >= 1 && days <= SEARCH_DAYS;
  const { data: gaps, isPlaceholderData } = useGaps(
    { customerId, from, durationMinutes, days, except: placing.id },
    isSought,
  );
  if (!isSought) return null;

  return (
    <fieldset className={classes.gaps} disabled={isPlaceholderData}>
      <legend>Earliest gaps of {lengthLabel(durationMinutes)}</legend>
      {gaps?.length === 0 && (
        <Text size="sm" c="dimmed">
          Nobody has one in the next {SEARCH_DAYS} days.
        </Text>
      )}
      {gaps?.map(({ near, ...gap }) => (
        <button
          key={`${gap.userId} ${gap.dateStart} ${gap.slot}`}
          type="button"
          aria-pressed={
            gap.userId === placing.userId && gap.dateStart === dateStart && gap.slot === placing.slot
          }
          onClick={() => {
            setTaken({ from, day: gap.dateStart });
            onChange(gap);
          }}
        >
          <b>
            {dayLabel(gap.dateStart, today)}, {gap.slot}
          </b>{' '}
          <span>{nameOf(gap.userId)}</span>{' '}
          {near && (
            <small>
              <IconMapPin size={13} aria-hidden /> Already in {near}
            </small>
          )}
        </button>
      ))}
    </fieldset>
  );
}
