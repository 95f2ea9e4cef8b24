import { Checkbox, Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import { field } from '@pilotlight/sync-protocol/records/described';
import { DUE_KIND_LABELS } from '@pilotlight/sync-protocol/rules/due';
import { lengthLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import {
  batchFields,
  DAY_HAS_GONE,
  MOST_HOMES_BOOKED,
  TOO_MANY_HOMES,
} from '@pilotlight/sync-protocol/wire/bookings';
import type { Work } from '@pilotlight/sync-protocol/wire/bookings';
import { memoize } from 'es-toolkit';
import { useState } from 'react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { bookBatch, useBatchPlan } from '../../../data/batches.ts';
import { useWarnings } from '../../../data/schedule.ts';
import { useToday } from '../../../data/today.ts';
import { useEngineers, useUsualMinutes } from '../../../data/view.ts';
import { ignoreSecondTap } from '../../../ui/action.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { EngineerSelect } from '../../../ui/form/engineer-select.tsx';
import { Cell, Fields } from '../../../ui/form/fields.tsx';
import { FormDialog } from '../../../ui/form/form.tsx';
import { useOfficeForm } from '../../../ui/form/office-form.ts';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { Loaded } from '../../../ui/states.tsx';
import { Warnings } from '../../../ui/warnings.tsx';
import { counted } from '../../../ui/wording.ts';
import { PlanSummary } from './plan-summary.tsx';

const KINDS = ['gas-safety', 'boiler-service'] as const;

const schema = batchFields.extend({ covers: field(z.array(z.enum(KINDS)).min(1, 'Choose some'), 'Work') });

type Values = z.infer<typeof schema>;

const BLANK: Values = { orderNumber: '', day: null, userId: null, covers: ['gas-safety'] };

/** A home with no `kind` gets the work that is chosen in the dialog. */
type Ticked = Work | Pick<Work, 'customerId'>;

function workOf(ticked: Ticked[], { covers }: Values): Work[] {
  return ticked.flatMap<Work>((each) => ('kind' in each ? each : covers.map((kind) => ({ ...each, kind }))));
}

function When({ form, jobs }: { form: OfficeForm<Values>; jobs: number }): ReactNode {
  const today = useToday();
  const engineers = useEngineers();
  const { day, userId } = form.values;
  const minutes = useUsualMinutes()('Service');
  const days = { dateStart: day ?? today, dateEnd: day ?? today };
  const warnings = useWarnings({ ...days, userId: userId ?? 0, slot: '', durationMinutes: minutes });
  return (
    <>
      <Radio.Group
        label="When"
        value={day ? 'day' : 'tray'}
        onChange={(when) => form.set({ day: when === 'day' ? today : null, userId: null })}
      >
        <Stack gap="sm" mt={6}>
          <Radio
            value="tray"
            label="Into the schedule's tray"
            description="Each job waits under the day that it is due, or today if that has gone."
          />
          <Radio value="day" label="On a day" />
        </Stack>
      </Radio.Group>
      {day && (
        <Fields>
          <Cell wide={5}>
            <DayInput {...form.field('day')} {...(day < today && { error: DAY_HAS_GONE })} required />
          </Cell>
          <Cell wide={7}>
            <EngineerSelect
              {...form.field('userId')}
              engineers={engineers}
              nobody="Assign later"
              inputWrapperOrder={['label', 'input', 'description', 'error']}
              description={userId && jobs > 0 && `Adds ${lengthLabel(jobs * minutes)} to their day`}
            />
          </Cell>
        </Fields>
      )}
      <Warnings of={warnings} />
    </>
  );
}

interface BookDialogProps {
  ticked: Ticked[];
  onBooked: () => void;
  onClose: () => void;
}

function BookForm({ ticked, title, onBooked, onClose }: BookDialogProps & { title: string }): ReactNode {
  // The same values sent again, as after a lost reply, get the first answer and so can still be undone.
  const [keyFor] = useState(() => memoize((_values: string) => crypto.randomUUID()));
  const form = useOfficeForm({
    schema,
    initial: BLANK,
    save: (values) =>
      bookBatch(
        { ...values, work: workOf(ticked, values) },
        { idempotencyKey: keyFor(JSON.stringify(values)) },
      ),
    onSaved() {
      ignoreSecondTap();
      onBooked();
      onClose();
    },
  });
  const { values } = form;
  const today = useToday();
  const isPast = (values.day ?? today) < today;
  const plan = useBatchPlan({ work: workOf(ticked, values), day: isPast ? null : values.day });
  const jobs = plan.data?.jobs.length ?? 0;
  return (
    <FormDialog
      title={title}
      size={540}
      form={form}
      submit={jobs > 0 ? `Book ${counted(jobs, 'job')}` : 'Book'}
      onClose={onClose}
    >
      <TextInput {...form.field('orderNumber')} autoCapitalize="characters" data-autofocus />
      {ticked.some((each) => !('kind' in each)) && (
        <Checkbox.Group {...form.field('covers')}>
          <Group gap="12px 24px" mt={6}>
            {KINDS.map((kind) => (
              <Checkbox key={kind} value={kind} label={DUE_KIND_LABELS[kind]} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <When form={form} jobs={jobs} />
      {values.covers.length > 0 && !isPast && (
        <Loaded query={plan}>{(loaded) => <PlanSummary plan={loaded} />}</Loaded>
      )}
    </FormDialog>
  );
}

/** Books one job for each ticked home, having said what that will do. */
export function BookDialog(props: BookDialogProps): ReactNode {
  const homes = new Set(props.ticked.map(({ customerId }) => customerId)).size;
  const title = `Book ${counted(homes, 'home')}`;
  if (homes <= MOST_HOMES_BOOKED) return <BookForm {...props} title={title} />;
  return (
    <Dialog title={title} onClose={props.onClose}>
      <Text>{TOO_MANY_HOMES}. Tick fewer, and book the rest afterwards.</Text>
    </Dialog>
  );
}
