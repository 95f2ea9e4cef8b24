import { useInterval } from '@mantine/hooks';
import { isTime, minutesAt, NOON, timeAt } from '@pilotlight/sync-protocol/rules/clock';
import type { Stretch } from '@pilotlight/sync-protocol/rules/clock';
import { dayAt, formatDay, formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Diary, EngineerDay } from '@pilotlight/sync-protocol/rules/diary';
import { whyAway } from '@pilotlight/sync-protocol/rules/diary-wording';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ScheduledVisit } from '@pilotlight/sync-protocol/wire/schedule';
import { useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import type { Schedule } from '../../../data/schedule.ts';
import { timeNow } from '../../../data/today.ts';
import { axisFor, drawnStretch, hoursOf, inLanes, placeOn, shareOf } from './axis.ts';
import { EngineerHead } from './engineer-head.tsx';
import { Outline } from './outline.tsx';
import { HoursBooked, shadeIfAway, Shading } from './shading.tsx';
import { useDrop } from './use-drop.ts';
import { VisitCard } from './visit-card.tsx';
import classes from './board.module.css';

const MINUTE_MS = 60_000;

interface RowProps {
  of: EngineerDay<ScheduledVisit>;
  diary: Diary;
  axis: Stretch;
}

function Row({ of, diary, axis }: RowProps): ReactNode {
  const { engineer, day, visits } = of;
  const { props, outline } = useDrop(of, axis);
  const timed = inLanes(of);
  const lanes = Math.max(1, ...timed.map(({ lane }) => lane + 1));
  const place = (slot: string, className?: string): ReactNode => (
    <div
      className={`${classes.place} ${className}`}
      data-gap
      data-slot={slot}
      data-half={slot || undefined}
      data-label={slotLabel(slot)}
    >
      {visits
        .filter((visit) => visit.slot === slot)
        .map((visit) => (
          <VisitCard key={visit.id} visit={visit} day={day} diary={diary} />
        ))}
      {outline?.slot === slot && <Outline move={outline} day={day} diary={diary} />}
    </div>
  );
  return (
    <section className={classes.row} aria-label={engineer.name} {...props}>
      <EngineerHead engineer={engineer} day={day}>
        <span className={classes.away}>{whyAway(of)}</span>
        <HoursBooked of={of} />
      </EngineerHead>
      <div className={classes.hours}>
        <Shading of={of} axis={axis} />
        <div
          className={classes.track}
          style={{ height: `calc(${lanes} * var(--lane))` }}
          data-gap
          data-timeline
        >
          {timed.map(({ visit, stretch, lane }) => (
            <VisitCard
              key={visit.id}
              visit={visit}
              day={day}
              diary={diary}
              axis={axis}
              style={{ ...placeOn(axis, stretch), top: `calc(${lane} * var(--lane))` }}
            />
          ))}
          {outline && isTime(outline.slot) && (
            <Outline
              move={outline}
              day={day}
              diary={diary}
              style={placeOn(axis, drawnStretch(outline, day))}
            />
          )}
        </div>
        {place('morning', classes.half)}
        {place('afternoon', classes.half)}
      </div>
      {place('', shadeIfAway(of) ?? '')}
    </section>
  );
}

function NowLine({ day, axis }: { day: Day; axis: Stretch }): ReactNode {
  const [now, setNow] = useState(timeNow);
  useInterval(() => setNow(timeNow()), MINUTE_MS, { autoInvoke: true });
  const share = shareOf(axis, minutesAt(formatMoment(now, 'HH:mm')));
  if (dayAt(now) !== day || share === 0 || share === 1) return null;
  return <div className={classes.now} style={{ '--share': share } as CSSProperties} />;
}

/** One day, with the hours across and a row for each engineer. */
export function Timeline({ schedule: { engineers, diary, span } }: { schedule: Schedule }): ReactNode {
  const days = engineers.map((engineer) => diary.dayOf(engineer, span.start));
  const axis = axisFor(days);
  const hours = hoursOf(axis);
  const sizes = { '--hours': hours.length, '--morning': `${shareOf(axis, NOON) * 100}%` } as CSSProperties;
  return (
    <div className={`${classes.board} ${classes.day}`} style={sizes}>
      <div className={classes.axis}>
        <h2>{formatDay(span.start, 'ccc d MMM')}</h2>
        <div className={classes.ticks} aria-hidden>
          {hours.map((minutes) => (
            <span key={minutes}>{timeAt(minutes)}</span>
          ))}
        </div>
        <span>Any time</span>
      </div>
      {days.map((of) => (
        <Row key={of.engineer.id} of={of} diary={diary} axis={axis} />
      ))}
      <NowLine day={span.start} axis={axis} />
    </div>
  );
}
