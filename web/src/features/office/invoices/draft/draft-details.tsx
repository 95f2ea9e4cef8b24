import { Checkbox, Textarea } from '@mantine/core';
import { addDays, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import type { ReactNode } from 'react';
import { useToday } from '../../../../data/today.ts';
import { DayInput } from '../../../../ui/form/day-input.tsx';
import { Cell, Fields } from '../../../../ui/form/fields.tsx';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { Section } from '../../../../ui/section.tsx';
import type { DraftValues } from './draft-values.ts';

const HELP_BELOW = {
  inputWrapperOrder: ['label', 'input', 'description', 'error'] as (
    | 'label'
    | 'input'
    | 'description'
    | 'error'
  )[],
};

export function DraftDetails({
  form,
  firm,
}: {
  form: OfficeForm<DraftValues>;
  firm: FirmSettings;
}): ReactNode {
  const usuallyDue = addDays(useToday(), firm.paymentTermsDays);
  return (
    <Section title="Notes and dates">
      <Fields>
        <Cell>
          <Textarea
            {...form.field('notes')}
            placeholder="Printed on the invoice"
            autosize
            minRows={2}
            maxRows={10}
          />
        </Cell>
        <Cell wide={6}>
          <DayInput
            {...form.field('dueDate')}
            {...HELP_BELOW}
            description={`Leave it empty for your usual terms: ${formatDay(usuallyDue)}, if issued today.`}
          />
        </Cell>
        {firm.vatNumber && (
          <Cell wide={6}>
            <DayInput
              {...form.field('taxPoint')}
              {...HELP_BELOW}
              description="Leave it empty to have it worked out."
            />
          </Cell>
        )}
        {(form.values.invoiceAgain || form.getInitialValues().invoiceAgain) && (
          <Cell>
            <Checkbox
              {...form.flag('invoiceAgain')}
              label="Charge for a job here even if it is invoiced already"
            />
          </Cell>
        )}
      </Fields>
    </Section>
  );
}
