import { Alert, NativeSelect, Switch, Textarea, TextInput } from '@mantine/core';
import { MOST_PRICES } from '@pilotlight/sync-protocol/records/billing';
import { VAT_RATES } from '@pilotlight/sync-protocol/rules/vat';
import type { VatRate } from '@pilotlight/sync-protocol/rules/vat';
import { vatNumberIn } from '@pilotlight/sync-protocol/rules/vat-number';
import type { ReactNode } from 'react';
import { DoubtedInput } from '../../../ui/form/doubted-input.tsx';
import { NumberInput } from '../../../ui/form/number-inputs.tsx';
import { LineGrid } from '../../../ui/lines/line-grid.tsx';
import { FirmSection } from './firm-section.tsx';
import { doubtAboutAccountNumber, doubtAboutSortCode, doubtAboutVatNumber } from './money-doubts.ts';

const RATES = VAT_RATES.map((rate) => ({ value: String(rate), label: `${rate}%` }));

export function Vat(): ReactNode {
  return (
    <FirmSection title="VAT" purpose="A change here alters drafts, and no invoice that has been issued.">
      {({ field, flag, set, values, getInitialValues }) => (
        <>
          <DoubtedInput
            {...field('vatNumber')}
            description="Leave it empty if the firm is not registered, and no VAT is charged or printed."
            doubt={doubtAboutVatNumber(values.vatNumber)}
            spellCheck={false}
          />
          {vatNumberIn(values.vatNumber) && (
            <>
              <NativeSelect
                {...field('usualVatRate')}
                data={RATES}
                onChange={(event) => set({ usualVatRate: Number(event.currentTarget.value) as VatRate })}
              />
              <Switch
                {...flag('pricesIncludeVat')}
                description="For the price list, parts and the cost of a job."
                size="md"
              />
              {values.pricesIncludeVat !== getInitialValues().pricesIncludeVat && (
                <Alert color="orange" p="sm">
                  Prices that are already typed keep their figures. A price of £100 will be charged as £100{' '}
                  {values.pricesIncludeVat ? 'with its VAT' : 'plus VAT'}.
                </Alert>
              )}
            </>
          )}
        </>
      )}
    </FirmSection>
  );
}

export function BeingPaid(): ReactNode {
  return (
    <FirmSection
      title="Being paid"
      purpose="Each invoice says where to pay, and by when. With 0 days it is due at once."
    >
      {({ field, set, values }) => (
        <>
          <TextInput {...field('bankAccountName')} />
          <DoubtedInput
            {...field('bankSortCode')}
            doubt={doubtAboutSortCode(values.bankSortCode)}
            inputMode="numeric"
          />
          <DoubtedInput
            {...field('bankAccountNumber')}
            doubt={doubtAboutAccountNumber(values.bankAccountNumber)}
            inputMode="numeric"
          />
          {/* An empty box is null, which the form's schema refuses. */}
          <NumberInput
            {...field('paymentTermsDays')}
            onChange={(days) => set({ paymentTermsDays: days as number })}
          />
        </>
      )}
    </FirmSection>
  );
}

export function Company(): ReactNode {
  return (
    <FirmSection
      title="Company"
      purpose="A limited company's details go at the foot of its invoices. A sole trader leaves them empty."
    >
      {({ field }) => (
        <>
          <TextInput {...field('companyNumber')} spellCheck={false} />
          <Textarea {...field('registeredOffice')} autosize minRows={1} />
        </>
      )}
    </FirmSection>
  );
}

export function PriceList(): ReactNode {
  return (
    <FirmSection
      title="Price list"
      purpose="Your usual call-outs, labour and services, to pick when writing an invoice or a quote."
      cols={1}
    >
      {(form) => {
        const { vatNumber, usualVatRate, pricesIncludeVat } = form.values;
        const chargesVat = vatNumber !== '';
        return (
          <LineGrid
            form={form}
            name="priceList"
            pricesOnly
            most={MOST_PRICES}
            pricing={{ chargesVat, pricesIncludeVat }}
            newLine={() => ({
              description: '',
              unitPricePence: 0,
              vatRate: chargesVat ? usualVatRate : null,
            })}
          />
        );
      }}
    </FirmSection>
  );
}
