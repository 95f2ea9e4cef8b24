import { Button, Checkbox, Group, NativeSelect, Textarea } from '@mantine/core';
import type { LineFields } from '@pilotlight/sync-protocol/records/line';
import type { QuoteFields } from '@pilotlight/sync-protocol/records/quote';
import { WORK_TYPES } from '@pilotlight/sync-protocol/records/work-report';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { share, sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAccount } from '../../../../data/accounts.ts';
import { useCustomer } from '../../../../data/customer-record.ts';
import { DayInput } from '../../../../ui/form/day-input.tsx';
import { Cell, Fields } from '../../../../ui/form/fields.tsx';
import { MoneyInput } from '../../../../ui/form/number-inputs.tsx';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { LineGrid } from '../../../../ui/lines/line-grid.tsx';
import { priced } from '../../../../ui/lines/lines.ts';
import { PricingSwitch } from '../../../../ui/lines/pricing-switch.tsx';
import { Totals } from '../../../../ui/lines/totals.tsx';
import { Section } from '../../../../ui/section.tsx';
import { counted } from '../../../../ui/wording.ts';

const USUAL_DEPOSITS = [10, 25, 50];

export type QuoteValues = QuoteFields & { version: number };

interface InputsProps {
  form: OfficeForm<QuoteValues>;
  firm: FirmSettings;
}

export function emptyLine({ vatNumber, usualVatRate }: FirmSettings): LineFields {
  return { description: '', quantity: 1, unitPricePence: 0, vatRate: vatNumber ? usualVatRate : null };
}

/** The home may have left the account that the draft began with, so both are offered. */
function PayerInputs({ form }: Pick<InputsProps, 'form'>): ReactNode {
  const { customerId, accountId } = form.values;
  const [firstId] = useState(accountId);
  const home = useCustomer(customerId).data;
  const accounts = [useAccount(home?.accountId ?? null).data, useAccount(firstId).data];
  const names = new Map(accounts.flatMap((account) => (account ? [[account.id, accountName(account)]] : [])));
  if (!home || names.size === 0) return null;
  const payers = [...names].map(([id, name]) => ({ value: String(id), label: `${name} (account)` }));
  return (
    <>
      <Cell wide={8}>
        <NativeSelect
          label="Who pays"
          data={[...payers, { value: '', label: `${fullName(home)} (customer)` }]}
          value={accountId ?? ''}
          onChange={(event) => form.set({ accountId: Number(event.currentTarget.value) || null })}
        />
      </Cell>
      {accountId !== null && (
        <Cell>
          <Checkbox
            {...form.flag('isForBusiness')}
            label="They are a business: leave out the right to cancel"
          />
        </Cell>
      )}
    </>
  );
}

export function QuoteInputs({ form, firm }: InputsProps): ReactNode {
  const { values, field } = form;
  const pricing = { chargesVat: firm.vatNumber !== '', pricesIncludeVat: values.pricesIncludeVat };
  const lines = priced(values.lines, pricing);
  const depositOf = (percent: number): number => Math.max(0, share(sumOf(lines).totalPence, percent, 100));
  return (
    <>
      <Section title="The work">
        <Fields>
          <Cell>
            <Textarea
              {...field('summary')}
              description="Engineers will read this, so leave prices out."
              autosize
              minRows={2}
              maxRows={10}
            />
          </Cell>
          <Cell wide={4}>
            <NativeSelect {...field('typeOfWork')} data={WORK_TYPES} />
          </Cell>
          <PayerInputs form={form} />
        </Fields>
      </Section>
      <Section title="Lines">
        <LineGrid form={form} name="lines" pricing={pricing} prices={firm} newLine={() => emptyLine(firm)} />
        <Group align="start">
          {pricing.chargesVat && <PricingSwitch values={values} onChange={form.set} />}
          <Totals lines={lines} chargesVat={pricing.chargesVat} />
        </Group>
      </Section>
      <Section title="Terms">
        <Fields>
          <Cell wide={6}>
            <MoneyInput
              {...field('depositPence')}
              description="Invoiced when they accept. Leave it empty for none."
            />
            <Group gap="xs" mt="xs">
              {USUAL_DEPOSITS.map((percent) => (
                <Button
                  key={percent}
                  variant="default"
                  size="xs"
                  onClick={() => form.set({ depositPence: depositOf(percent) })}
                >
                  {percent}%
                </Button>
              ))}
            </Group>
          </Cell>
          <Cell wide={6}>
            <DayInput
              {...field('validUntil')}
              description={`Leave it empty for ${counted(firm.quoteValidDays, 'day')} from when it is sent.`}
            />
          </Cell>
          <Cell>
            <Textarea
              {...field('notes')}
              placeholder="Printed on the quote, such as what is not included"
              autosize
              minRows={2}
              maxRows={10}
            />
          </Cell>
        </Fields>
      </Section>
    </>
  );
}
