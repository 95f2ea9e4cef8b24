import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { quoteFields } from '@pilotlight/sync-protocol/records/quote';
import type { FurtherWork, Quote } from '@pilotlight/sync-protocol/records/quote';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useCustomer } from '../../../../data/customer-record.ts';
import { addQuote, updateQuote, useJobSheet } from '../../../../data/quotes.ts';
import { useFirmSettings } from '../../../../data/settings.ts';
import { Form } from '../../../../ui/form/form.tsx';
import { useAddForm } from '../../../../ui/form/office-form.ts';
import { useGoBack } from '../../../../ui/navigation.ts';
import { Page } from '../../../../ui/page.tsx';
import { Section } from '../../../../ui/section.tsx';
import { Loaded } from '../../../../ui/states.tsx';
import type { WithPicker } from '../picker.ts';
import { AccountHomes } from './account-homes.tsx';
import { emptyLine, QuoteInputs } from './quote-inputs.tsx';
import type { QuoteValues } from './quote-inputs.tsx';

interface Start {
  home: Customer;
  firm: FirmSettings;
  sheet: FurtherWork | undefined;
}

function NewQuoteForm({ home, firm, sheet }: Start): ReactNode {
  const navigate = useNavigate();
  const goBack = useGoBack(screens.quotes());
  const summary = sheet?.words ?? '';
  const [initial] = useState({
    customerId: home.id,
    accountId: home.accountId,
    summary,
    pricesIncludeVat: firm.pricesIncludeVat,
    lines: [{ ...emptyLine(firm), description: summary }],
  });
  const form = useAddForm<QuoteValues, Quote>({
    schema: quoteFields,
    initial,
    add: (values, once) => addQuote({ ...values, jobSheetId: sheet?.jobSheetId }, once),
    amend: ({ id }, changes) => updateQuote(id, changes),
    onSaved: ({ id }) => navigate(screens.quote(id), { replace: true }),
  });
  return (
    <Form form={form} submit="Save draft" onCancel={goBack} pinned>
      <QuoteInputs form={form} firm={firm} />
    </Form>
  );
}

/** The address names a job sheet, a customer, an account whose home is then chosen, or nothing. */
export function NewQuote({ Picker }: WithPicker): ReactNode {
  const [params, setParams] = useSearchParams();
  const idOf = (name: string): number | null => Number(params.get(name)) || null;
  const [sheetId, accountId] = [idOf('jobSheet'), idOf('account_id')];
  const sheet = useJobSheet(sheetId);
  const customer = useCustomer(sheet.data?.customerId ?? idOf('customer_id'));
  const firm = useFirmSettings();
  const home = customer.data;
  const choose = (id: number): void => setParams({ customer_id: String(id) }, { replace: true });

  const needed = [sheet, customer, firm];
  const failed = needed.find(({ error }) => error) ?? firm;
  const data = home && firm.data && { home, firm: firm.data, sheet: sheet.data };
  const subtitle = home && (
    <span className="typed">{[fullName(home), oneLineAddress(home)].filter(Boolean).join(', ')}</span>
  );
  return (
    <Page title="New quote" subtitle={subtitle} back={screens.quotes()}>
      {(sheetId ?? idOf('customer_id')) ? (
        <Loaded query={{ data, error: failed.error, refetch: failed.refetch }}>
          {(start) => <NewQuoteForm {...start} />}
        </Loaded>
      ) : (
        <Section title="Which home is it for?">
          {accountId ? (
            <AccountHomes accountId={accountId} onChoose={choose} />
          ) : (
            <Picker label="Customer" error={undefined} value={0} onChange={choose} />
          )}
        </Section>
      )}
    </Page>
  );
}
