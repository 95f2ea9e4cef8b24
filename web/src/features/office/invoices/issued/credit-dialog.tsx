import { Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import { field } from '@pilotlight/sync-protocol/records/described';
import { requiredText, text } from '@pilotlight/sync-protocol/records/fields';
import type { CreditNote, Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { leftOf, planCredit } from '@pilotlight/sync-protocol/rules/credit';
import type { Credit } from '@pilotlight/sync-protocol/rules/credit';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { parseNumber } from '@pilotlight/sync-protocol/rules/numbers';
import { QUANTITY_PLACES } from '@pilotlight/sync-protocol/rules/quantities';
import { sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { issueCreditNote } from '../../../../data/invoices.ts';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { MoneyInput } from '../../../../ui/form/number-inputs.tsx';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { ParsedInput } from '../../../../ui/form/parsed-input.tsx';
import type { Parsing } from '../../../../ui/form/parsed-input.tsx';
import { Totals } from '../../../../ui/lines/totals.tsx';
import { useEntryForm } from '../../../../ui/money/entry-form.ts';
import { balanceInWords } from '../../../../ui/money/owing.ts';
import { notifyDone } from '../../../../ui/notify.ts';
import { Row, Rows } from '../../../../ui/rows.tsx';
import { useShowMore } from '../../../../ui/show-more.tsx';
import { Warnings } from '../../../../ui/warnings.tsx';
import { asksOf, balanceAfter } from './credit-asks.ts';
import type { TypedCredit } from './credit-asks.ts';
import classes from '../invoices.module.css';

const BLANK: TypedCredit = { how: 'whole', quantity: {}, amountPence: {}, reason: '' };

const SCHEMA = z
  .looseObject({ how: field(text, 'Take back'), reason: requiredText })
  .refine((typed) => asksOf(typed as unknown as TypedCredit) !== null, {
    path: ['how'],
    error: 'Enter a figure beside at least one line',
  });

const QUANTITY: Parsing<number> = {
  read: (typed) =>
    typed.startsWith('-') ? undefined : (parseNumber(typed || '0', QUANTITY_PLACES) ?? undefined),
  show: (quantity) => (quantity === 0 ? '' : String(quantity)),
  advice: 'Enter a number, such as 1.5',
};

interface CreditLinesProps {
  invoice: Invoice;
  form: OfficeForm<TypedCredit>;
  how: 'quantity' | 'amountPence';
}

function CreditLines({ invoice, form, how }: CreditLinesProps): ReactNode {
  const lines = invoice.lines
    .map((line, at) => ({ ...line, number: at + 1, left: leftOf(line, invoice) }))
    .filter(({ left }) => (how === 'quantity' ? left.quantity : left.totalPence) > 0);
  const { shown, more } = useShowMore(lines, { first: 20 });
  const withVat = invoice.chargesVat ? ' with VAT' : '';
  return (
    <>
      <Rows empty="Nothing is left to take back in this way.">
        {shown.map(({ id, number, description, left }) => {
          const input = {
            w: '7.5rem',
            value: form.values[how][id] ?? 0,
            onChange(much: number) {
              form.set({ [how]: { ...form.getValues()[how], [id]: much } });
              form.clearFieldError('how');
            },
          };
          const box =
            how === 'quantity' ? (
              <ParsedInput
                {...input}
                {...QUANTITY}
                inputMode="decimal"
                placeholder="0"
                aria-label={`Quantity of line ${number}`}
              />
            ) : (
              <MoneyInput {...input} aria-label={`Amount off line ${number}${withVat}`} />
            );
          return (
            <Row key={id} actions={box}>
              <Text size="sm" lineClamp={2} className="typed">
                {number}. {description}
              </Text>
              <Text size="xs" c="dimmed">
                {left.quantity} left, worth {formatPounds(left.totalPence)}
                {withVat}
              </Text>
            </Row>
          );
        })}
      </Rows>
      {more}
    </>
  );
}

function Preview({ invoice, credits }: { invoice: Invoice; credits: Credit[] }): ReactNode {
  const rates = new Map(invoice.lines.map(({ id, vatRate }) => [id, vatRate]));
  const lines = credits.map((credit) => ({ ...credit, vatRate: rates.get(credit.invoiceLineId) ?? null }));
  return (
    <Stack gap={4}>
      <Totals lines={lines} chargesVat={invoice.chargesVat} label="Credit" />
      <Text size="sm" ta="right" component="output">
        {balanceInWords(balanceAfter(invoice, sumOf(credits).totalPence))} afterwards
      </Text>
    </Stack>
  );
}

export function CreditDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }): ReactNode {
  const form = useEntryForm<TypedCredit, CreditNote>({
    schema: SCHEMA,
    initial: BLANK,
    add: (typed, once) =>
      issueCreditNote(invoice.id, { reason: typed.reason, lines: asksOf(typed) ?? [] }, once),
    onSaved({ number, totalPence }) {
      notifyDone(`Issued ${number} for ${formatPounds(totalPence)}`);
      onClose();
    },
  });
  const { how } = form.values;
  const asks = asksOf(form.values);
  const plan = asks && planCredit(invoice, asks);
  const refusal = plan && 'refusal' in plan && plan.refusal !== form.failure?.message ? [plan.refusal] : [];
  return (
    <FormDialog
      title={`Credit note for ${invoice.number}`}
      size={560}
      form={form}
      submit="Issue credit note"
      onClose={onClose}
    >
      <Radio.Group
        className={classes.choices}
        label="Take back"
        value={how}
        onChange={(chosen) => form.set({ how: chosen })}
      >
        <Group gap="0 20px" mt={6}>
          <Radio
            value="whole"
            label={invoice.creditNotes.length > 0 ? 'All that is left' : 'The whole invoice'}
            data-autofocus
          />
          <Radio value="quantity" label="By quantity" />
          <Radio value="amountPence" label="An amount off" />
        </Group>
      </Radio.Group>

      {how !== 'whole' && <CreditLines key={how} invoice={invoice} form={form} how={how} />}
      <TextInput
        {...form.field('reason')}
        required
        description="It is printed on the credit note, which cannot be changed."
      />
      {plan && 'lines' in plan && <Preview invoice={invoice} credits={plan.lines} />}
      {!form.submitting && <Warnings of={refusal} />}
    </FormDialog>
  );
}
