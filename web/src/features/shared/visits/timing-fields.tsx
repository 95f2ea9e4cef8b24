import { Button } from '@mantine/core';
import { labelsOf } from '@pilotlight/sync-protocol/records/described';
import { visitFields } from '@pilotlight/sync-protocol/records/visit';
import type { Visit, VisitFields } from '@pilotlight/sync-protocol/records/visit';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import type { ReactNode } from 'react';
import { useTimeOffDuring } from '../../../data/bookings.ts';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { TimeOffWarning } from '../../../ui/form/engineer-select.tsx';
import { Cell, Fields } from '../../../ui/form/fields.tsx';
import { SlotInput } from '../../../ui/form/slot-input.tsx';
import { endAfterMove } from '../../../ui/form/span.ts';

type Dates = Pick<Visit, 'dateStart' | 'dateEnd'>;
export type Timing = Dates & Pick<Visit, 'slot'>;

export function datesOf(report: WorkReport): Dates {
  return { dateStart: report.dateWorkCarriedOut, dateEnd: report.dateWorkEnd };
}

function areDatesOf(report: WorkReport, { dateStart, dateEnd }: Dates): boolean {
  return dateStart === report.dateWorkCarriedOut && dateEnd === report.dateWorkEnd;
}

/** A visit on the job's own dates is sent with none, so that it moves when the job does. */
export function datesToSend(
  report: WorkReport,
  { dateStart, dateEnd }: Dates,
): Pick<VisitFields, keyof Dates> {
  return areDatesOf(report, { dateStart, dateEnd })
    ? { dateStart: null, dateEnd: null }
    : { dateStart, dateEnd };
}

interface TimingFieldsProps {
  report: WorkReport;
  userId: number;
  timing: Timing;
  onChange: (changes: Partial<Timing>) => void;
}

export function TimingFields({ report, userId, timing, onChange }: TimingFieldsProps): ReactNode {
  const span = { start: timing.dateStart, end: timing.dateEnd };
  const timeOff = useTimeOffDuring(userId, span);
  return (
    <>
      <Fields>
        <Cell wide={6} narrow={6}>
          <DayInput
            label={labelsOf(visitFields).dateStart}
            required
            value={span.start}
            onChange={(day) => day && onChange({ dateStart: day, dateEnd: endAfterMove(span, day) })}
          />
        </Cell>
        <Cell wide={6} narrow={6}>
          <DayInput
            label={labelsOf(visitFields).dateEnd}
            required
            value={span.end}
            error={span.end < span.start && 'Cannot be before the start date'}
            onChange={(day) => day && onChange({ dateEnd: day })}
          />
        </Cell>
        <Cell>
          <SlotInput
            label={labelsOf(visitFields).slot}
            value={timing.slot}
            onChange={(slot) => onChange({ slot })}
          />
        </Cell>
      </Fields>
      {!areDatesOf(report, timing) && (
        <Button
          variant="subtle"
          size="compact-sm"
          style={{ alignSelf: 'start' }}
          onClick={() => onChange(datesOf(report))}
        >
          Use the job's dates
        </Button>
      )}
      <TimeOffWarning timeOff={timeOff} />
    </>
  );
}
