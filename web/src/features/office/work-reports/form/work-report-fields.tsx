import { Alert, Checkbox, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { WORK_TYPES } from '@pilotlight/sync-protocol/records/work-report';
import type { WorkReportFields as Values, WorkType } from '@pilotlight/sync-protocol/records/work-report';
import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import type { ReactNode } from 'react';
import { useTimeOffDuring } from '../../../../data/bookings.ts';
import { DayInput } from '../../../../ui/form/day-input.tsx';
import { TimeOffWarning } from '../../../../ui/form/engineer-select.tsx';
import { Cell, Columns, Fields } from '../../../../ui/form/fields.tsx';
import { MoneyInput } from '../../../../ui/form/number-inputs.tsx';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { useSpanEdits } from '../../../../ui/form/span.ts';
import { Section } from '../../../../ui/section.tsx';
import { CoversField } from './covers-field.tsx';
import { CustomerPicker } from './customer-picker.tsx';

function EngineerOff({ userId, span }: { userId: number; span: DaySpan }): ReactNode {
  return <TimeOffWarning timeOff={useTimeOffDuring(userId, span)} />;
}

interface Props {
  form: OfficeForm<Values>;
  /** Those whose time off is checked against the job's dates. */
  engineerIds: number[];
  /** The cells that say who does the job. */
  children: ReactNode;
}

export function WorkReportFields({ form, engineerIds, children }: Props): ReactNode {
  const { dateWorkCarriedOut: start, dateWorkEnd: end, typeOfWork, partsOnOrder } = form.values;
  const { moveStart, setEnd } = useSpanEdits({ start, end }, (span) =>
    form.set({ dateWorkCarriedOut: span.start, dateWorkEnd: span.end }),
  );
  // A field is cleared as it is hidden, so that nothing is saved unseen.
  const setType = (type: WorkType): void =>
    form.set({ typeOfWork: type, ...(typeOfWork === 'Install' && { boilerInstallDate: null }) });
  const setOnOrder = (onOrder: boolean): void =>
    form.set({ partsOnOrder: onOrder, ...(!onOrder && { whichPartOnOrder: '' }) });
  return (
    <Columns>
      <Section title="The job">
        <Fields>
          <Cell>
            <CustomerPicker {...form.field('customerId')} />
          </Cell>
          <Cell>
            <Textarea {...form.field('workCarriedOut')} autosize minRows={2} />
          </Cell>
          <Cell wide={4}>
            <NativeSelect
              {...form.field('typeOfWork')}
              data={WORK_TYPES}
              onChange={(event) => setType(event.currentTarget.value as WorkType)}
            />
          </Cell>
          <Cell wide={4} narrow={6}>
            <DayInput {...form.field('dateWorkCarriedOut')} required onChange={moveStart} />
          </Cell>
          <Cell wide={4} narrow={6}>
            <DayInput {...form.field('dateWorkEnd')} required onChange={setEnd} />
          </Cell>
          {typeOfWork === 'Install' && (
            <Cell wide={4}>
              <DayInput {...form.field('boilerInstallDate')} />
            </Cell>
          )}
          <Cell>
            <Checkbox {...form.flag('urgent')} />
          </Cell>
          <Cell>
            <CoversField values={form.values} onChange={form.set} />
          </Cell>
          {children}
        </Fields>
        {end > shiftDay(start, { months: 3 }) && (
          <Alert color="orange">This job runs for over three months. Check its dates.</Alert>
        )}
        {engineerIds.map((userId) => (
          <EngineerOff key={userId} userId={userId} span={{ start, end }} />
        ))}
      </Section>
      <Section title="Cost and parts">
        <Fields>
          <Cell wide={6}>
            <MoneyInput {...form.field('costOfWorkPence')} />
          </Cell>
          <Cell wide={6}>
            <TextInput {...form.field('invoiceNumber')} />
          </Cell>
          <Cell>
            <TextInput {...form.field('serialNumber')} autoCapitalize="characters" />
          </Cell>
          <Cell>
            <Checkbox
              {...form.flag('partsOnOrder')}
              onChange={(event) => setOnOrder(event.currentTarget.checked)}
            />
          </Cell>
          {partsOnOrder && (
            <Cell>
              <Textarea {...form.field('whichPartOnOrder')} autosize />
            </Cell>
          )}
          <Cell>
            <Textarea {...form.field('comments')} autosize minRows={2} />
          </Cell>
        </Fields>
      </Section>
    </Columns>
  );
}
