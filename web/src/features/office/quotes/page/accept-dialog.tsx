import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { field } from '@pilotlight/sync-protocol/records/described';
import { day, requiredText } from '@pilotlight/sync-protocol/records/fields';
import { acceptFields, WAYS_TO_ACCEPT } from '@pilotlight/sync-protocol/records/quote';
import type { AcceptFields, Quote } from '@pilotlight/sync-protocol/records/quote';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { canBeCancelled, usualJobDate, WAY_WORDS } from '@pilotlight/sync-protocol/rules/quotes';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { acceptQuote } from '../../../../data/quotes.ts';
import { DayInput } from '../../../../ui/form/day-input.tsx';
import { Cell, Fields } from '../../../../ui/form/fields.tsx';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { useEntryForm } from '../../../../ui/money/entry-form.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { Warnings } from '../../../../ui/warnings.tsx';
import { earlyStartWarnings } from '../wording.ts';
import type { DialogProps } from './dialogs.tsx';

const SCHEMA = acceptFields.extend({
  acceptedBy: field(requiredText, 'Accepted by'),
  acceptedOn: field(day, 'Accepted on'),
});

const WAYS = WAYS_TO_ACCEPT.map((value) => ({ value, label: WAY_WORDS[value] }));

export function AcceptDialog({ quote, today, onClose }: DialogProps): ReactNode {
  const isAccount = quote.accountId !== null;
  const [initial] = useState({
    acceptedBy: isAccount ? '' : quote.payerName,
    acceptedOn: today,
    acceptedHow: 'phone' as const,
    jobDate: quote.jobDate ?? usualJobDate({ ...quote, acceptedOn: today }, today),
    raiseDeposit: quote.depositPence > 0,
  });
  const form = useEntryForm<AcceptFields, Quote>({
    schema: SCHEMA,
    initial,
    add: (fields) => acceptQuote(quote.id, fields),
    onSaved({ number, workReportId }) {
      notifyDone(`${number} is accepted, as job ${workReportId}`);
      onClose();
    },
  });
  const { acceptedOn } = form.values;
  const isLate = acceptedOn && quote.validUntil && acceptedOn > quote.validUntil;
  const late = `It was valid until ${formatDay(quote.validUntil)}. Accepting it keeps its prices.`;
  return (
    <FormDialog
      title={`Accept ${quote.number}`}
      form={form}
      submit="Accept quote"
      size={560}
      onClose={onClose}
    >
      <Fields>
        <Cell>
          <TextInput {...form.field('acceptedBy')} required data-autofocus />
        </Cell>
        <Cell wide={6}>
          <NativeSelect {...form.field('acceptedHow')} value={form.values.acceptedHow ?? ''} data={WAYS} />
        </Cell>
        <Cell wide={6}>
          <DayInput {...form.field('acceptedOn')} required />
        </Cell>
        <Cell wide={6}>
          <DayInput
            {...form.field('jobDate')}
            onChange={(jobDate) => form.set({ jobDate: jobDate ?? '' })}
            required
          />
        </Cell>
        {isAccount && (
          <Cell wide={6}>
            <TextInput {...form.field('orderNumber')} />
          </Cell>
        )}
        {canBeCancelled(quote) && (
          <Cell>
            <Checkbox
              {...form.flag('earlyStart')}
              label="They asked for an early start, within their 14 days to cancel"
            />
          </Cell>
        )}
        {quote.depositPence > 0 && (
          <Cell>
            <Checkbox
              {...form.flag('raiseDeposit')}
              label={`Issue the deposit invoice for ${formatPounds(quote.depositPence)}`}
            />
          </Cell>
        )}
      </Fields>
      <Warnings
        of={[...(isLate ? [late] : []), ...earlyStartWarnings({ ...quote, ...form.values }, today)]}
      />
    </FormDialog>
  );
}
