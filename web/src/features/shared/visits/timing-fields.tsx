import { Button } from '@mantine/core';
import type { Visit, VisitFields } from '@pilotlight/sync-protocol/records/visit';
import type { Placing } from '@pilotlight/sync-protocol/rules/diary';
import type { ReactNode } from 'react';
import type { HeldReport } from '../../../data/jobs.ts';
import { useWarnings } from '../../../data/schedule.ts';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { Cell, Fields } from '../../../ui/form/fields.tsx';
import { LengthInput } from '../../../ui/form/length-input.tsx';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { SlotInput } from '../../../ui/form/slot-input.tsx';
import { useSpanEdits } from '../../../ui/form/span.ts';
import { Warnings } from '../../../ui/warnings.tsx';

type Dates = Pick<Visit, 'dateStart' | 'dateEnd'>;

export function datesOf(report: HeldReport): Dates {
  return { dateStart: report.dateWorkCarriedOut, dateEnd: report.dateWorkEnd };
}

function areDatesOf(report: HeldReport, { dateStart, dateEnd }: Dates): boolean {
  return dateStart === report.dateWorkCarriedOut && dateEnd === report.dateWorkEnd;
}

/** A visit on the job's own dates is sent with none, so that it moves when the job does. */
export function datesToSend(
  report: HeldReport,
  { dateStart, dateEnd }: Dates,
): Pick<VisitFields, keyof Dates> {
  return areDatesOf(report, { dateStart, dateEnd })
    ? { dateStart: null, dateEnd: null }
    : { dateStart, dateEnd };
}

interface Props {
  report: HeldReport;
  form: OfficeForm<Placing>;
  /** The visit that is being changed, which cannot overlap itself. */
  visitId?: number;
}

export function TimingFields({ report, visitId, form: { values, field, set } }: Props): ReactNode {
  const span = { start: values.dateStart, end: values.dateEnd };
  const { moveStart, setEnd } = useSpanEdits(span, ({ start, end }) =>
    set({ dateStart: start, dateEnd: end }),
  );
  const warnings = useWarnings({ ...values, id: visitId });
  return (
    <>
      <Fields>
        <Cell wide={6} narrow={6}>
          <DayInput {...field('dateStart')} required onChange={moveStart} />
        </Cell>
        <Cell wide={6} narrow={6}>
          <DayInput
            {...field('dateEnd')}
            required
            error={span.end < span.start ? 'Cannot be before the start date' : field('dateEnd').error}
            onChange={setEnd}
          />
        </Cell>
        <Cell wide={8}>
          <SlotInput {...field('slot')} />
        </Cell>
        <Cell wide={4}>
          <LengthInput {...field('durationMinutes')} />
        </Cell>
      </Fields>
      {!areDatesOf(report, values) && (
        <Button
          variant="subtle"
          size="compact-sm"
          style={{ alignSelf: 'start' }}
          onClick={() => set(datesOf(report))}
        >
          Use the job's dates
        </Button>
      )}
      <Warnings of={warnings} />
    </>
  );
}
