import { Anchor, Text } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useToday } from '../../../data/today.ts';
import { useEngineers, useNameOf, useView } from '../../../data/view.ts';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { Section } from '../../../ui/section.tsx';
import { useShowMore } from '../../../ui/show-more.tsx';
import { CallCard } from './call-card.tsx';
import { dayByEngineer } from './engineers-day.ts';
import type { Call, EngineersDay } from './engineers-day.ts';
import { NotSynced } from './not-synced.tsx';
import classes from './todays-jobs.module.css';

const FIRST_CALLS = 12;
const FIRST_ENGINEERS = { narrow: 5, wide: 15 };
/** Up to this many rows can have a third line and still fit on the first screen. */
const MOST_ROOMY_ROUNDS = 6;

interface RoundProps {
  name: string;
  calls: Call[];
  roomy?: boolean;
  /** The row of jobs that have nobody. */
  wanting?: boolean;
}

function Round({ name, calls, roomy = false, wanting }: RoundProps): ReactNode {
  const id = useId();
  const { shown, more } = useShowMore(calls, { first: FIRST_CALLS });
  return (
    <div className={classes.round} data-wanting={wanting}>
      <h3 id={id} className={`${classes.name} typed`}>
        {name}
      </h3>
      <div>
        <ol aria-labelledby={id} className={classes.calls}>
          {shown.map((call) => (
            <li key={call.visit?.uid ?? call.job.uid}>
              <CallCard call={call} roomy={roomy} />
            </li>
          ))}
        </ol>
        {more}
      </div>
    </div>
  );
}

function Rounds({ day: { needEngineer, rounds } }: { day: EngineersDay }): ReactNode {
  const nameOf = useNameOf();
  const unbooked = useEngineers().filter(({ id }) => !rounds.has(id));
  const byName = [...rounds]
    .map(([id, calls]) => ({ id, name: nameOf(id), calls }))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const { shown, more } = useShowMore(byName, { first: FIRST_ENGINEERS[useIsNarrow() ? 'narrow' : 'wide'] });
  return (
    <>
      <div>
        {needEngineer.length > 0 && <Round name="Needs an engineer" calls={needEngineer} wanting />}
        {shown.map(({ id, name, calls }) => (
          <Round key={id} name={name} calls={calls} roomy={rounds.size <= MOST_ROOMY_ROUNDS} />
        ))}
      </div>
      {more}
      {unbooked.length > 0 && (
        <Text size="sm" c="dimmed" lineClamp={2}>
          Nothing booked for {unbooked.map(({ name }) => name).join(', ')}
        </Text>
      )}
    </>
  );
}

export function TodaysJobs(): ReactNode {
  const view = useView();
  const today = useToday();
  const day = view?.completed ? dayByEngineer(today, view.customers) : undefined;
  const schedule = (
    <Anchor component={Link} to={screens.schedule()} size="sm" className={classes.schedule}>
      Open the schedule
    </Anchor>
  );
  return (
    <Section title="Today's jobs" count={day?.jobCount} actions={schedule}>
      {!day && <NotSynced />}
      {day?.jobCount === 0 && (
        <Text size="sm" c="dimmed">
          No Jobs for this date. Book one from the schedule.
        </Text>
      )}
      {day && day.jobCount > 0 && <Rounds day={day} />}
    </Section>
  );
}
