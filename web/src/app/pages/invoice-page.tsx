import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useParams, useSearchParams } from 'react-router';
import { useAccount } from '../../data/accounts.ts';
import { useCustomer } from '../../data/customer-record.ts';
import { AccountInput } from '../../features/office/customers/form/account-input.tsx';
import { OpenInvoice } from '../../features/office/invoices/open-invoice.tsx';
import { CustomerPicker } from '../../features/office/work-reports/form/customer-picker.tsx';
import { Page } from '../../ui/page.tsx';
import { Section } from '../../ui/section.tsx';
import { LoadFailure, Loading } from '../../ui/states.tsx';

function ChoosePayer(): ReactNode {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const choose = (payer: Record<string, number>): void =>
    void navigate(screens.newInvoice(payer), { replace: true });
  return (
    <Section title="Who is it for?">
      <CustomerPicker
        label="A customer"
        error={undefined}
        value={0}
        onChange={(id) => choose({ customer_id: id })}
      />
      <AccountInput
        label="Or a landlord or agent"
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
        onPick={({ id }) => choose({ account_id: id })}
      />
    </Section>
  );
}

/** `/invoices/new` takes its draft's address when it is first saved, and the form carries on there. */
export function InvoicePage(): ReactNode {
  const { id: address } = useParams();
  const { key } = useLocation();
  const [params] = useSearchParams();
  const [added, setAdded] = useState<{ id: number; key: string } | null>(null);
  const customerId = Number(params.get('customer_id')) || null;
  const accountId = Number(params.get('account_id')) || null;
  const [customer, account] = [useCustomer(customerId), useAccount(accountId)];

  if (address?.toLowerCase() !== 'new') {
    const id = Number(address);
    return <OpenInvoice key={added?.id === id ? added.key : id} id={id} />;
  }
  const { data, error, refetch } = accountId === null ? customer : account;
  if (data) {
    const payer = { customerId, accountId: account.data?.id ?? customer.data?.accountId ?? null };
    return <OpenInvoice key={key} id={null} payer={payer} onAdded={(id) => setAdded({ id, key })} />;
  }
  const isAsked = customerId !== null || accountId !== null;
  return (
    <Page title="New invoice" back={screens.money()} width="reading">
      <LoadFailure error={error} onRetry={refetch} />
      {isAsked && !error ? <Loading /> : <ChoosePayer />}
    </Page>
  );
}
