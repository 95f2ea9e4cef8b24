import { NativeSelect } from '@mantine/core';
import type { CalendarJob } from '@pilotlight/sync-protocol/wire/calendar';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useJobsByDay } from '../../../data/calendars.ts';
import { useShared } from '../../../data/view.ts';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { LoadFailure } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import { entriesOn } from './day-jobs.ts';
import type { DayJob, EngineerFilter } from './day-jobs.ts';
import { DaySheet } from './day-sheet.tsx';
import type { Engineer } from './engineer-colour.tsx';
import { JobCard, JobDialog } from './job-details.tsx';
import { JobChip, WorkTypeMark } from './job-entry.tsx';
import { MonthBar } from './month-bar.tsx';
import { MonthGrid } from './month-grid.tsx';
import type { DayContent } from './month-grid.tsx';
import { useMonth } from './month.ts';
import { EngineerKey, WorkTypeKey } from './work-key.tsx';

const NOT_PEOPLE = ['Test', 'Admin'];

function useEngineerFilter(): [EngineerFilter, (chosen: string) => void] {
  const [params, setParams] = useSearchParams();
  const chosen = params.get('engineer');
  return [
    chosen === 'unassigned' ? chosen : Number(chosen) || null,
    (engineer) => setParams(engineer ? { engineer } : {}, { replace: true }),
  ];
}

/** Today's engineers, and anyone else who is on these jobs or is being filtered by, such as a leaver. */
function useEngineersOn(jobs: CalendarJob[], filter: EngineerFilter): Engineer[] {
  const booked = new Set(jobs.flatMap((job) => job.visits.map((visit) => visit.userId)));
  return (useShared('users') ?? []).filter(
    ({ id, name, engineer, active }) =>
      id === filter || (!NOT_PEOPLE.includes(name) && ((engineer && active) || booked.has(id))),
  );
}

function summary(jobs: DayJob[]): string {
  const urgent = jobs.filter((job) => job.urgent).length;
  return counted(jobs.length, 'job') + (urgent > 0 ? `, ${urgent} urgent` : '');
}

export function WorkCalendar(): ReactNode {
  const narrow = useIsNarrow();
  const month = useMonth();
  const { data: byDay, error, refetch, isLoading, isPlaceholderData } = useJobsByDay(month.grid);
  const [filter, setFilter] = useEngineerFilter();
  const jobs = [...(byDay?.values() ?? [])].flat();
  const engineers = useEngineersOn(jobs, filter);
  const dayPanel = usePanel('day');
  const jobPanel = usePanel('job');
  const openJob = jobs.find(({ id }) => String(id) === jobPanel.value);

  const content: DayContent<DayJob> = {
    entriesOn: (day) => entriesOn(day, byDay?.get(day) ?? [], filter),
    chip: (job) => <JobChip job={job} onClick={() => jobPanel.open(String(job.id))} />,
    mark: (job) => <WorkTypeMark type={job.typeOfWork} urgent={job.urgent} />,
    summary,
    booking: (date) => ({
      label: 'Book a job',
      to: screens.add('job', { date, engineer: filter === 'unassigned' ? null : filter }),
    }),
    openDay: dayPanel.open,
  };

  return (
    <>
      <MonthBar month={month} loading={isLoading || isPlaceholderData}>
        <NativeSelect
          aria-label="Engineer"
          w={narrow ? '100%' : 220}
          value={String(filter ?? '')}
          onChange={(event) => setFilter(event.currentTarget.value)}
          data={[
            { value: '', label: 'All engineers' },
            { value: 'unassigned', label: 'Unassigned' },
            ...engineers.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
        />
      </MonthBar>
      <LoadFailure error={error} stale={byDay !== undefined} onRetry={refetch} />
      {!narrow && <EngineerKey engineers={engineers} />}
      <MonthGrid month={month} content={content} />
      {narrow && <WorkTypeKey />}
      {dayPanel.value && byDay?.has(dayPanel.value) && (
        <DaySheet
          day={dayPanel.value}
          month={month}
          content={content}
          empty="No Jobs for this date"
          onClose={dayPanel.close}
        >
          {(job) => <JobCard job={job} />}
        </DaySheet>
      )}
      {openJob && <JobDialog job={openJob} onClose={jobPanel.close} />}
    </>
  );
}
