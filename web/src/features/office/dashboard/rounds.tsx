import { Text } from '@mantine/core';
import { lengthLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { groupBy, partition, sumBy } from 'es-toolkit';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { useShowMore } from '../../../ui/show-more.tsx';
import { CallCard } from './call-card.tsx';
import type { Call, EngineersDay, Round } from './engineers-day.ts';
import classes from './todays-jobs.module.css';

const FIRST_CALLS = 12;
const FIRST_ENGINEERS = { narrow: 5, wide: 15 };
/** Up to this many rows can have a third line and still fit on the first screen. */
const MOST_ROOMY_ROUNDS = 6;

interface RowProps {
  name: string;
  note?: string;
  calls: Call[];
  hasLeft?: boolean;
  roomy: boolean;
  /** The row of jobs that have nobody. */
  wanting?: boolean;
}

function Row({ name, note, calls, hasLeft, roomy, wanting }: RowProps): ReactNode {
  const id = useId();
  const { shown, more } = useShowMore(calls, { first: FIRST_CALLS });
  return (
    <div className={classes.round} data-wanting={wanting}>
      <div className={classes.head}>
        <h3 id={id} className="typed">
          {name}
        </h3>
        {note && <span>{note}</span>}
      </div>
      <div>
        <ol aria-labelledby={id} className={classes.calls}>
          {shown.map((call) => (
            <li key={call.key}>
              <CallCard call={call} hasLeft={hasLeft} roomy={roomy} />
            </li>
          ))}
        </ol>
        {more}
      </div>
    </div>
  );
}

function noteOf({ away, calls }: Round): string {
  return away || `${lengthLabel(sumBy(calls, ({ visit }) => visit?.durationMinutes ?? 0))} booked`;
}

/** Those who have no row: first who is free, then who is away, by reason. */
function Unbooked({ rounds }: { rounds: Round[] }): ReactNode {
  const groups = Object.entries(groupBy(rounds, ({ away }) => away));
  if (groups.length === 0) return null;
  return (
    <div>
      {groups
        .toSorted(([a], [b]) => a.localeCompare(b))
        .map(([away, group]) => (
          <Text key={away} fz={13} c="dimmed" lineClamp={2}>
            <b>{away || 'Nothing booked'}:</b> {group.map(({ name }) => name).join(', ')}
          </Text>
        ))}
    </div>
  );
}

export function Rounds({ day: { needEngineer, rounds } }: { day: EngineersDay }): ReactNode {
  const [booked, unbooked] = partition(rounds, ({ calls }) => calls.length > 0);
  const { shown, more } = useShowMore(booked, { first: FIRST_ENGINEERS[useIsNarrow() ? 'narrow' : 'wide'] });
  return (
    <>
      <div>
        {needEngineer.length > 0 && <Row name="Needs an engineer" calls={needEngineer} roomy wanting />}
        {shown.map((round) => (
          <Row
            key={round.userId}
            {...round}
            note={noteOf(round)}
            roomy={booked.length <= MOST_ROOMY_ROUNDS}
          />
        ))}
      </div>
      {more}
      <Unbooked rounds={unbooked} />
    </>
  );
}
