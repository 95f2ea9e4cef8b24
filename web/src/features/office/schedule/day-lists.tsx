import { eachDay, formatDay, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { Diary, EngineerDay } from '@pilotlight/sync-protocol/rules/diary';
import { whyAway } from '@pilotlight/sync-protocol/rules/diary-wording';
import { lengthLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ScheduledVisit } from '@pilotlight/sync-protocol/wire/schedule';
import type { ReactNode } from 'react';
import type { Schedule } from '../../../data/schedule.ts';
import { EngineerHead } from './engineer-head.tsx';
import { Outline } from './outline.tsx';
import type { Period } from './period.ts';
import { HoursBooked, shadeIfAway } from './shading.tsx';
import { useDrop } from './use-drop.ts';
import { VisitCard } from './visit-card.tsx';
import classes from './board.module.css';

function Load({ of }: { of: EngineerDay }): ReactNode {
  return (
    <>
      <span className={classes.away}>{whyAway(of)}</span>
      <HoursBooked of={of} short />
    </>
  );
}

function DayList({
  of,
  diary,
  captioned,
}: {
  of: EngineerDay<ScheduledVisit>;
  diary: Diary;
  captioned: boolean;
}): ReactNode {
  const { day, visits } = of;
  const { props, outline } = useDrop(of);
  return (
    <div className={`${classes.list} ${shadeIfAway(of) ?? ''}`} data-gap data-day={day} {...props}>
      {captioned && (
        <div className={classes.caption}>
          <h4>{formatDay(day, 'ccc d MMM')}</h4>
          <Load of={of} />
        </div>
      )}
      {visits.map((visit) => (
        <VisitCard key={visit.id} visit={visit} day={day} diary={diary} />
      ))}
      {outline && <Outline move={outline} day={day} diary={diary} />}
    </div>
  );
}

/** Each engineer's days as lists: a week, or one day on a screen that has no room for the hours. */
export function DayLists({
  schedule: { engineers, diary, span },
  period,
}: {
  schedule: Schedule;
  period: Period;
}): ReactNode {
  const days = eachDay(span);
  const isWeek = days.length > 1;
  return (
    <div className={`${classes.board} ${classes.lists}`}>
      <div className={classes.axis}>
        <h2>{isWeek ? formatSpan(span, 'd MMM') : formatDay(span.start, 'cccc d MMMM')}</h2>
        {isWeek &&
          days.map((day) => (
            <button
              key={day}
              type="button"
              aria-current={day === period.today ? 'date' : undefined}
              onClick={() => period.show({ day, view: 'day' })}
            >
              {formatDay(day, 'ccc d')}
            </button>
          ))}
      </div>
      {engineers.map((engineer) => {
        const own = days.map((day) => diary.dayOf(engineer, day));
        const booked = own.reduce((sum, each) => sum + each.bookedMinutes, 0);
        return (
          <section key={engineer.id} className={classes.row} aria-label={engineer.name}>
            <EngineerHead engineer={engineer} day={period.day}>
              {isWeek ? (
                <span className={classes.total}>{lengthLabel(booked)} booked</span>
              ) : (
                <Load of={diary.dayOf(engineer, span.start)} />
              )}
            </EngineerHead>
            {own.map((of) => (
              <DayList key={of.day} of={of} diary={diary} captioned={isWeek} />
            ))}
          </section>
        );
      })}
    </div>
  );
}
