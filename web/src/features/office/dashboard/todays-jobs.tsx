import { Anchor, Text } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isOutOfTouch } from '../../../data/office.ts';
import { useSchedule } from '../../../data/schedule.ts';
import { useToday } from '../../../data/today.ts';
import { useView } from '../../../data/view.ts';
import { Section } from '../../../ui/section.tsx';
import { LoadFailure, Loading } from '../../../ui/states.tsx';
import { scheduledDay } from './engineers-day.ts';
import type { EngineersDay } from './engineers-day.ts';
import { heldDay } from './held-day.ts';
import { NotSynced } from './not-synced.tsx';
import { Rounds } from './rounds.tsx';
import classes from './todays-jobs.module.css';

/** A job with two engineers is still one job. */
function jobCount({ needEngineer, rounds }: EngineersDay): number {
  const calls = [...needEngineer, ...rounds.flatMap((round) => round.calls)];
  return new Set(calls.map(({ job }) => job.workReportId)).size;
}

export function TodaysJobs(): ReactNode {
  const today = useToday();
  const { data, error, refetch } = useSchedule({ start: today, end: today });
  const view = useView();

  // With no answer from the server, the device's copy stands in.
  const held = error && view?.completed ? heldDay(today, view.customers, view.shared.users ?? []) : undefined;
  const day = data ? scheduledDay(data) : held;
  const count = day && jobCount(day);
  const schedule = (
    <Anchor component={Link} to={screens.schedule()} size="sm" className={classes.schedule}>
      Open the schedule
    </Anchor>
  );
  return (
    <Section title="Today's jobs" count={count} actions={schedule}>
      {/* The strip has already said that there is no connection. */}
      {!isOutOfTouch(error) && <LoadFailure error={error} stale={Boolean(day)} onRetry={refetch} />}
      {!day && (error ? <NotSynced /> : <Loading />)}
      {count === 0 && (
        <Text size="sm" c="dimmed">
          No Jobs for this date. Book one from the schedule.
        </Text>
      )}
      {day && count !== 0 && <Rounds day={day} />}
    </Section>
  );
}
