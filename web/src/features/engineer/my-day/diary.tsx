import { Button, Paper, Stack, Text, Title } from '@mantine/core';
import { HELD_DAYS_AHEAD, READ_DAYS_AFTER_VISIT } from '@pilotlight/sync-protocol/rules/access';
import { addDays, eachDay, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { visitsFrom } from '../../../data/jobs.ts';
import type { JobVisit } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import type { View } from '../../../data/view.ts';
import { Section } from '../../../ui/section.tsx';
import { counted } from '../../../ui/wording.ts';
import { JobCard } from './job-card.tsx';
import { JobLines } from './job-lines.tsx';
import { LeftUnfinished } from './left-unfinished.tsx';
import { wasLeftUnfinished, orderOfDay } from './order-of-day.ts';

/** How many of the days after tomorrow show before the rest are asked for. */
const FIRST_DAYS_SHOWN = 2;

/** Enough cards to fill a phone. */
const SCREENFUL = 4;

interface DiaryDay {
  day: Day;
  visits: JobVisit[];
}

/** Draws the buttons of a visit's next step. */
export type StepSlot = (job: JobVisit) => ReactNode;

function cardOf(job: JobVisit, extras: { isDue?: boolean; step?: ReactNode } = {}): ReactNode {
  const { uid, slot, status } = job.visit;
  return <JobCard key={uid} job={job} when={slotLabel(slot)} status={status} {...extras} />;
}

/** `known` is false if the device may lack some of that day's. */
function NoJobs({ known }: { known: boolean }): ReactNode {
  return (
    <Paper withBorder p="md" bg="transparent" style={{ borderStyle: 'dashed' }}>
      <Text c="dimmed">
        {known ? 'No Jobs for this date' : 'This device has not synced recently enough to know.'}
      </Text>
    </Paper>
  );
}

function TodaysVisits({
  visits,
  whole,
  step,
}: {
  visits: JobVisit[];
  whole: boolean;
  step: StepSlot;
}): ReactNode {
  const { next, later, finished } = orderOfDay(visits);
  return (
    <>
      {next && cardOf(next, { isDue: true, step: step(next) })}
      {(whole ? later : later.slice(0, SCREENFUL - 1)).map((job) => cardOf(job, { isDue: true }))}
      <JobLines visits={finished} when={({ slot }) => slotLabel(slot)} />
    </>
  );
}

function ComingUp({ days }: { days: DiaryDay[] }): ReactNode {
  const [showAll, setShowAll] = useState(false);
  const shown = showAll ? days : days.slice(0, FIRST_DAYS_SHOWN);
  if (days.length === 0) return null;
  return (
    <Section title="Coming up" plain>
      {shown.map(({ day, visits }) => (
        <Stack key={day} gap="sm">
          <Title order={3} c="dimmed" fz="sm" mt={4}>
            {formatDay(day, 'cccc d MMMM')}
          </Title>
          {visits.map((job) => cardOf(job))}
        </Stack>
      ))}
      {shown.length < days.length && (
        <Button variant="default" onClick={() => setShowAll(true)}>
          Show {counted(days.length - shown.length, 'more day')}
        </Button>
      )}
    </Section>
  );
}

interface DiaryProps {
  view: View;
  today: Day;
  /** False while only the top of today is to be drawn. */
  whole: boolean;
  step: StepSlot;
}

export function Diary({ view: { customers, completed }, today, whole, step }: DiaryProps): ReactNode {
  const { id } = useMe();
  const { left, days } = useMemo(() => {
    const all = visitsFrom(customers, id, addDays(today, -READ_DAYS_AFTER_VISIT));
    const ahead = eachDay({ start: today, end: addDays(today, HELD_DAYS_AHEAD) });
    return {
      left: all.filter((job) => wasLeftUnfinished(job, today)),
      days: ahead.map((day) => ({ day, visits: all.filter(({ visit }) => isOn(visit, day)) })),
    };
  }, [customers, id, today]);
  const [first, second, ...later] = days;
  const knownUntil = completed ? addDays(completed.today, HELD_DAYS_AHEAD) : '';

  const section = (title: string, { day, visits }: DiaryDay, content: ReactNode): ReactNode => (
    <Section title={title} count={visits.length} plain>
      {visits.length > 0 ? content : <NoJobs known={day <= knownUntil} />}
    </Section>
  );
  return (
    <>
      <LeftUnfinished visits={left} />
      {first && section('Today', first, <TodaysVisits visits={first.visits} whole={whole} step={step} />)}
      {whole &&
        second &&
        section(
          'Tomorrow',
          second,
          second.visits.map((job) => cardOf(job)),
        )}
      {whole && <ComingUp days={later.filter(({ visits }) => visits.length > 0)} />}
    </>
  );
}
