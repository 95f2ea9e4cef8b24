import { Text, TextInput } from '@mantine/core';
import { field } from '@pilotlight/sync-protocol/records/described';
import { day } from '@pilotlight/sync-protocol/records/fields';
import { quoteSchema } from '@pilotlight/sync-protocol/records/quote';
import type { Quote } from '@pilotlight/sync-protocol/records/quote';
import { addDays, daysBetween, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import { copyQuote, declineQuote, extendQuote } from '../../../../data/quotes.ts';
import { DayInput } from '../../../../ui/form/day-input.tsx';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { useOfficeForm } from '../../../../ui/form/office-form.ts';
import { useEntryForm } from '../../../../ui/money/entry-form.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import type { WithPicker } from '../picker.ts';

export interface DialogProps {
  quote: Quote;
  today: Day;
  onClose: () => void;
}

const DECLINE = quoteSchema.pick({ declineReason: true });
const COPY = quoteSchema.pick({ customerId: true });
const EXTEND = z.object({ validUntil: field(day, 'Valid until') });

const USUAL_EXTENSION_DAYS = 14;

export function DeclineDialog({ quote, onClose }: DialogProps): ReactNode {
  const form = useOfficeForm({
    schema: DECLINE,
    initial: { declineReason: '' },
    save: ({ declineReason }) => declineQuote(quote.id, declineReason),
    onSaved: onClose,
  });
  return (
    <FormDialog title={`Decline ${quote.number}`} form={form} submit="Mark as declined" onClose={onClose}>
      <TextInput {...form.field('declineReason')} placeholder="If they said" data-autofocus />
      <Text size="sm" c="dimmed">
        If they change their mind, it can still be accepted.
      </Text>
    </FormDialog>
  );
}

export function ExtendDialog({ quote, today, onClose }: DialogProps): ReactNode {
  const daysLeft = Math.max(0, daysBetween(today, quote.validUntil ?? today));
  const form = useOfficeForm<Pick<Quote, 'validUntil'>, Quote>({
    schema: EXTEND,
    initial: { validUntil: addDays(today, daysLeft + USUAL_EXTENSION_DAYS) },
    follows: () => false,
    save: ({ validUntil }) => extendQuote(quote.id, validUntil ?? today),
    onSaved({ number, validUntil }) {
      notifyDone(`${number} is valid until ${formatDay(validUntil)}`);
      onClose();
    },
  });
  return (
    <FormDialog title={`Extend ${quote.number}`} form={form} submit="Extend" onClose={onClose}>
      <DayInput {...form.field('validUntil')} required data-autofocus />
      <Text size="sm" c="dimmed">
        The prices stay, and so does the PDF. For a new PDF or new prices, revise it.
      </Text>
    </FormDialog>
  );
}

export function CopyDialog({ quote, Picker, onClose }: WithPicker & Omit<DialogProps, 'today'>): ReactNode {
  const navigate = useNavigate();
  const form = useEntryForm<Pick<Quote, 'customerId'>, Quote>({
    schema: COPY,
    initial: { customerId: quote.customerId },
    add: ({ customerId }, once) => copyQuote(quote.id, customerId, once),
    onSaved: ({ id }) => navigate(screens.editQuote(id)),
  });
  return (
    <FormDialog title="Copy this quote" form={form} submit="Make a copy" onClose={onClose}>
      <Text size="sm">
        The copy is a separate draft: a second option for them, or the same work at another home.
      </Text>
      <Picker {...form.field('customerId')} />
    </FormDialog>
  );
}
