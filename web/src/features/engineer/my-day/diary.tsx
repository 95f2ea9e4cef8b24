import { Button, Paper, Stack, Text, Title } from '@mantine/core';
import { HELD_DAYS_AHEAD } from '@pilotlight/sync-protocol/rules/access';
import { addDays, eachDay, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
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

/** How many of the days after tomorrow show before the rest are asked for. */
const FIRST_DAYS_SHOWN = 2;

/** Enough cards to fill a phone. */
const SCREENFUL = 4;

interface DiaryDay {
  day: Day;
  visits: JobVisit[];
}

interface VisitsProps {
  visits: JobVisit[];
  /** False if the device may lack some of that day's. */
  known?: boolean;
  isToday?: boolean;
}

function Visits({ visits, known = true, isToday }: VisitsProps): ReactNode {
  if (visits.length > 0)
    return visits.map((job) => (
      <JobCard
        key={job.visit.uid}
        job={job}
        when={slotLabel(job.visit.slot)}
        status={job.visit.status}
        isDue={isToday && UNFINISHED.includes(job.visit.status)}
      />
    ));
  return (
    <Paper withBorder p="md" bg="transparent" style={{ borderStyle: 'dashed' }}>
      <Text c="dimmed">
        {known ? 'No Jobs for this date' : 'This device has not synced recently enough to know.'}
      </Text>
    </Paper>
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
          <Visits visits={visits} />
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
}

export function Diary({ view: { customers, completed }, today, whole }: DiaryProps): ReactNode {
  const { id } = useMe();
  const [first, second, ...later] = useMemo(() => {
    const all = visitsFrom(customers, id, today);
    const days = eachDay({ start: today, end: addDays(today, HELD_DAYS_AHEAD) });
    return days.map((day) => ({ day, visits: all.filter(({ visit }) => isOn(visit, day)) }));
  }, [customers, id, today]);
  const knownUntil = completed ? addDays(completed.today, HELD_DAYS_AHEAD) : '';

  const section = (title: string, { day = today, visits = [] }: Partial<DiaryDay> = {}): ReactNode => (
    <Section title={title} count={visits.length} plain>
      <Visits
        visits={whole ? visits : visits.slice(0, SCREENFUL)}
        known={day <= knownUntil}
        isToday={day === today}
      />
    </Section>
  );
  return (
    <>
      {section('Today', first)}
      {whole && section('Tomorrow', second)}
      {whole && <ComingUp days={later.filter(({ visits }) => visits.length > 0)} />}
    </>
  );
}
