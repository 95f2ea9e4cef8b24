import { Alert, Checkbox, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { WORK_TYPES } from '@pilotlight/sync-protocol/records/work-report';
import type { WorkReportFields as Values, WorkType } from '@pilotlight/sync-protocol/records/work-report';
import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import type { ReactNode } from 'react';
import { DayInput } from '../../../../ui/form/day-input.tsx';
import { Cell, Fields } from '../../../../ui/form/fields.tsx';
import { MoneyInput } from '../../../../ui/form/number-inputs.tsx';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { useSpanEdits } from '../../../../ui/form/span.ts';
import { CoversField } from './covers-field.tsx';
import { CustomerPicker } from './customer-picker.tsx';

interface JobFieldsProps {
  form: OfficeForm<Values>;
  /** Goes under the customer's name. */
  brief?: ReactNode;
  onType?: (type: WorkType) => void;
  /** The cells that say who does the job. */
  children: ReactNode;
}

/** What is known when a job is booked. */
export function JobFields({ form, brief, onType, children }: JobFieldsProps): ReactNode {
  const { dateWorkCarriedOut: start, dateWorkEnd: end, typeOfWork } = form.values;
  const { moveStart, setEnd } = useSpanEdits({ start, end }, (span) =>
    form.set({ dateWorkCarriedOut: span.start, dateWorkEnd: span.end }),
  );
  const setType = (type: WorkType): void => {
    // A field is cleared as it is hidden, so that nothing is saved unseen.
    form.set({ typeOfWork: type, ...(typeOfWork === 'Install' && { boilerInstallDate: null }) });
    onType?.(type);
  };
  return (
    <>
      <Fields>
        <Cell>
          <CustomerPicker {...form.field('customerId')} />
          {brief}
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
        <Cell wide={8}>
          <Textarea {...form.field('comments')} autosize />
        </Cell>
        <Cell wide={4}>
          <TextInput {...form.field('orderNumber')} autoCapitalize="characters" />
        </Cell>
      </Fields>
      {end > shiftDay(start, { months: 3 }) && (
        <Alert color="orange">This job runs for over three months. Check its dates.</Alert>
      )}
    </>
  );
}

/** What only matters once the job has been done. */
export function LaterFields({ form }: { form: OfficeForm<Values> }): ReactNode {
  const setOnOrder = (onOrder: boolean): void =>
    form.set({ partsOnOrder: onOrder, ...(!onOrder && { whichPartOnOrder: '' }) });
  return (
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
      {form.values.partsOnOrder && (
        <Cell>
          <Textarea {...form.field('whichPartOnOrder')} autosize />
        </Cell>
      )}
    </Fields>
  );
}
