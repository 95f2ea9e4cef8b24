import { pickFields } from '@pilotlight/sync-protocol/records/described';
import { lineFields } from '@pilotlight/sync-protocol/records/line';
import { quoteFields } from '@pilotlight/sync-protocol/records/quote';
import type { Quote } from '@pilotlight/sync-protocol/records/quote';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import type { ReactNode } from 'react';
import { readQuote, updateQuote } from '../../../../data/quotes.ts';
import { Form } from '../../../../ui/form/form.tsx';
import { useEditForm } from '../../../../ui/form/office-form.ts';
import { linesInBrief } from '../../../../ui/lines/lines.ts';
import { QuoteInputs } from './quote-inputs.tsx';
import type { QuoteValues } from './quote-inputs.tsx';

/** What was typed, without all that the server works out from it. */
function valuesOf(quote: Quote): QuoteValues {
  const lines = quote.lines.map((line) => pickFields(lineFields, line));
  return { ...pickFields(quoteFields, quote), lines, version: quote.version };
}

interface EditQuoteProps {
  quote: Quote;
  firm: FirmSettings;
  onClose: () => void;
}

export function EditQuote({ quote, firm, onClose }: EditQuoteProps): ReactNode {
  const form = useEditForm<QuoteValues>({
    record: valuesOf(quote),
    schema: quoteFields,
    read: (reply) => valuesOf(readQuote(reply)),
    update: async (changes) => valuesOf(await updateQuote(quote.id, changes)),
    show(name, values) {
      if (name === 'accountId') return values.accountId === null ? 'The customer pays' : 'The account pays';
      return name === 'lines' ? linesInBrief(values.lines, { ...quote, ...values }) : undefined;
    },
    onSaved: onClose,
  });
  return (
    <Form form={form} submit="Save draft" onCancel={onClose} pinned>
      <QuoteInputs form={form} firm={firm} />
    </Form>
  );
}
