import { isTime, timeAt } from '@pilotlight/sync-protocol/rules/clock';
import type { EngineerDay } from '@pilotlight/sync-protocol/rules/diary';
import { timesOf, whyAway } from '@pilotlight/sync-protocol/rules/diary-wording';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ScheduledVisit } from '@pilotlight/sync-protocol/wire/schedule';
import { useEffect, useEffectEvent, useId, useRef } from 'react';
import type { CSSProperties, KeyboardEvent, MouseEvent, ReactNode } from 'react';
import type { Planning, Schedule } from '../../../data/schedule.ts';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { axisFor, drawnStretch, hoursOf, minutesUnder, placeOn } from './axis.ts';
import { slotAt } from './drag.ts';
import { HoursBooked, Shading } from './shading.tsx';
import classes from './who-is-free.module.css';

interface Props extends Omit<Planning, 'customerId'> {
  schedule: Schedule;
  takesFocus?: boolean;
}

function inWords({ visits, day }: EngineerDay<ScheduledVisit>): string {
  return visits.map((visit) => `${timesOf(visit, day)} ${visit.postcode}`).join(', ') || 'Nothing booked';
}

/** Each engineer's day as a bar. Arrows or an initial choose one, and a click on a bar chooses the time too. */
export function EngineerDays({
  schedule: { engineers, diary, span },
  placing,
  onChange,
  takesFocus,
}: Props): ReactNode {
  const group = useId();
  const narrow = useIsNarrow();
  const list = useRef<HTMLFieldSetElement>(null);
  const days = engineers
    .filter(({ id, active }) => active || id === placing.userId)
    .map((engineer) => diary.dayOf(engineer, span.start));
  const axis = axisFor(days);
  const hours = hoursOf(axis);

  const radioOf = (userId?: number): HTMLElement | null | undefined =>
    list.current?.querySelector(`input[value="${userId}"]`);
  const first = placing.userId || days[0]?.engineer.id;
  // The days can arrive after a dialog has given its focus out.
  const focusFirst = useEffectEvent(() => {
    if (!takesFocus) return;
    if (!document.activeElement?.matches('input, select')) radioOf(first)?.focus();
    if (!narrow) radioOf(first)?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => {
    const timer = setTimeout(() => focusFirst());
    return () => clearTimeout(timer);
  }, []);

  const jump = (event: KeyboardEvent, from: number): void => {
    if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const inTurn = [...days.slice(from + 1), ...days.slice(0, from + 1)];
    const next = inTurn.find(({ engineer }) =>
      engineer.name.toLowerCase().startsWith(event.key.toLowerCase()),
    );
    if (!next) return;
    onChange({ userId: next.engineer.id });
    radioOf(next.engineer.id)?.focus();
  };
  const pickTime = (event: MouseEvent, userId: number): void => {
    onChange({ userId, slot: slotAt(minutesUnder(axis, event.currentTarget, event.clientX)) });
    radioOf(userId)?.focus();
  };

  return (
    <fieldset
      ref={list}
      className={classes.days}
      aria-label="Who goes"
      style={{ '--hours': hours.length } as CSSProperties}
    >
      <div className={classes.ticks} aria-hidden>
        {hours.map((minutes) => (
          <span key={minutes}>{timeAt(minutes).slice(0, 2)}</span>
        ))}
      </div>
      {days.map((of, index) => {
        const { engineer, day } = of;
        const isChosen = engineer.id === placing.userId;
        const others = of.visits.filter(({ id }) => id !== placing.id);
        const untimed = others
          .filter(({ slot }) => !isTime(slot))
          .map(({ slot }) => slotLabel(slot).toLowerCase());
        const notes = [whyAway(of), untimed.length > 0 && `Also ${untimed.join(', ')}`]
          .filter(Boolean)
          .join(' · ');
        return (
          <div key={engineer.id} className={classes.engineer} data-chosen={isChosen || undefined}>
            <label>
              <input
                type="radio"
                name={group}
                value={engineer.id}
                checked={isChosen}
                aria-label={engineer.name}
                aria-describedby={`${group}-${engineer.id}`}
                data-autofocus={(takesFocus && engineer.id === first) || undefined}
                onChange={() => onChange({ userId: engineer.id })}
                onKeyDown={(event) => jump(event, index)}
              />
              <span>
                <b>{engineer.name}</b>
                <HoursBooked of={of} />
              </span>
            </label>
            <span id={`${group}-${engineer.id}`} hidden>
              {[whyAway(of), inWords(of)].filter(Boolean).join('. ')}
            </span>
            <div>
              <div className={classes.bar} aria-hidden onClick={(event) => pickTime(event, engineer.id)}>
                <Shading of={of} axis={axis} />
                {others
                  .filter(({ slot }) => isTime(slot))
                  .map((visit) => (
                    <span
                      key={visit.id}
                      className={classes.busy}
                      style={placeOn(axis, drawnStretch(visit, day))}
                      title={`${timesOf(visit, day)}, ${visit.customerName}, ${visit.postcode}`}
                    >
                      {visit.postcode.split(' ')[0]}
                    </span>
                  ))}
                {isChosen && isTime(placing.slot) && (
                  <span className={classes.chosen} style={placeOn(axis, drawnStretch(placing, day))} />
                )}
              </div>
              {notes && <small>{notes}</small>}
            </div>
          </div>
        );
      })}
    </fieldset>
  );
}
