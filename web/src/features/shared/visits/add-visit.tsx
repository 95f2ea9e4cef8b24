import { Button, Group, Stack } from '@mantine/core';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import { useState } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import { assignEngineer } from '../../../data/bookings.ts';
import { useToday } from '../../../data/today.ts';
import { useEngineers } from '../../../data/view.ts';
import { useAction } from '../../../ui/action.ts';
import { EngineerSelect } from '../../../ui/form/engineer-select.tsx';
import { unreadableInputIn } from '../../../ui/form/parsed-input.tsx';
import { ErrorNote } from '../../../ui/states.tsx';
import { datesOf, datesToSend, TimingFields } from './timing-fields.tsx';
import type { Timing } from './timing-fields.tsx';

export function AddVisit({ report }: { report: WorkReport }): ReactNode {
  const engineers = useEngineers();
  const [userId, setUserId] = useState<number | null>(null);
  const [changes, setChanges] = useState<Partial<Timing>>({});
  const today = useToday();
  // On the job's own dates, a return would be booked for a day that has gone.
  const isLateReturn = SETBACKS.includes(report.status) && report.dateWorkEnd < today;
  const dates = isLateReturn ? { dateStart: today, dateEnd: today } : datesOf(report);
  const timing = { ...dates, slot: '', ...changes };

  const add = useAction(async (engineerId: number) => {
    // With no slot chosen, someone who is already on the job keeps theirs.
    const slot = timing.slot || undefined;
    await assignEngineer({
      workReportId: report.id,
      userId: engineerId,
      slot,
      ...datesToSend(report, timing),
    });
    setUserId(null);
    setChanges({});
  });
  const submit = (event: SyntheticEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const unreadable = unreadableInputIn(event.currentTarget);
    if (unreadable) unreadable.focus();
    else if (userId !== null) add.run(userId);
  };

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="sm">
        <Group gap="xs" align="end" wrap="nowrap">
          <EngineerSelect
            label="Assign Engineer"
            nobody="Select an engineer"
            engineers={engineers}
            value={userId}
            onChange={setUserId}
            flex={1}
            miw={0}
          />
          <Button type="submit" variant={userId === null ? 'default' : 'filled'} aria-busy={add.busy}>
            Add
          </Button>
        </Group>
        {userId !== null && (
          <TimingFields
            report={report}
            userId={userId}
            timing={timing}
            onChange={(more) => setChanges({ ...changes, ...more })}
          />
        )}
        <ErrorNote>{add.error}</ErrorNote>
      </Stack>
    </form>
  );
}
