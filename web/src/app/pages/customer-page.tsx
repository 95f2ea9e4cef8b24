import { Button, SimpleGrid, Stack } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCalendarPlus, IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useParams, useSearchParams } from 'react-router';
import { useCustomer } from '../../data/customer-record.ts';
import { CustomerFiles } from '../../features/office/customers/page/customer-files.tsx';
import { CustomerReminders } from '../../features/office/customers/page/customer-reminders.tsx';
import { CustomerReports } from '../../features/office/customers/page/customer-reports.tsx';
import { CustomerSummary } from '../../features/office/customers/page/customer-summary.tsx';
import { HomeChanges } from '../../features/office/customers/page/home-changes.tsx';
import { isMissing, LoadedCustomer } from '../../features/office/customers/page/loaded-customer.tsx';
import { EmailsCard } from '../../features/office/emails/emails-card.tsx';
import { HistoryPanel } from '../../features/office/history/history-panel.tsx';
import { CustomerMoney } from '../../features/office/invoices/cards/payer-money.tsx';
import { FollowMerge } from '../../features/office/merging/follow-merge.tsx';
import { ForgottenCustomer } from '../../features/office/personal-data/forgotten-customer.tsx';
import { DeletedPersonalData, PersonalData } from '../../features/office/personal-data/personal-data.tsx';
import { QuotesCard } from '../../features/office/quotes/lists/quote-cards.tsx';
import { CustomerAppliances } from '../../features/shared/appliances/customer-appliances.tsx';
import { CustomerDocuments } from '../../features/shared/documents/customer-documents.tsx';
import { CustomerFacts } from '../../ui/customer-facts.tsx';
import { useIsNarrow } from '../../ui/narrow.ts';
import { Page } from '../../ui/page.tsx';
import { Section } from '../../ui/section.tsx';

function CustomerSections({ customer }: { customer: Customer }): ReactNode {
  const narrow = useIsNarrow();
  const history = <HistoryPanel customerId={customer.id} />;
  return (
    <SimpleGrid cols={narrow ? 1 : 2} style={{ alignItems: 'start' }}>
      <Stack miw={0}>
        <Section title="Details" actions={<HomeChanges customer={customer} />}>
          <CustomerFacts customer={customer} admin withoutContact />
        </Section>
        <CustomerAppliances customer={customer} />
        {!narrow && history}
      </Stack>
      <Stack miw={0}>
        <CustomerReports customerId={customer.id} />
        <CustomerMoney customer={customer} />
        <QuotesCard customerId={customer.id} />
        <EmailsCard customerId={customer.id} />
        <CustomerFiles customerId={customer.id} />
        <CustomerReminders customerId={customer.id} />
        <CustomerDocuments customer={customer} />
        {narrow && history}
        <PersonalData id={customer.id} />
      </Stack>
    </SimpleGrid>
  );
}

function ForgottenSections({ customer }: { customer: Customer }): ReactNode {
  const { id } = customer;
  return (
    <SimpleGrid cols={useIsNarrow() ? 1 : 2} style={{ alignItems: 'start' }}>
      <Stack miw={0}>
        <ForgottenCustomer id={id} />
        <CustomerReports customerId={id} readOnly />
        <CustomerMoney customer={customer} />
      </Stack>
      <Stack miw={0}>
        <HistoryPanel customerId={id} />
        <PersonalData id={id} isForgotten>
          All that is still held is on this page.
        </PersonalData>
      </Stack>
    </SimpleGrid>
  );
}

export function CustomerPage(): ReactNode {
  const id = Number(useParams().id);
  const query = useCustomer(id);
  const customer = isMissing(query) ? undefined : query.data;
  // The Work Reports table marks its links with prev=CT, so Back leads there even from a new tab.
  const back = useSearchParams()[0].get('prev') === 'CT' ? screens.jobs() : screens.customers();
  const actions = (
    <>
      <Button component={Link} to={screens.mergeCustomer(id)} variant="default">
        Merge
      </Button>
      <Button
        component={Link}
        to={screens.editCustomer(id)}
        state={{ fromDetail: true }}
        variant="default"
        leftSection={<IconPencil size={18} />}
      >
        Edit
      </Button>
      <Button
        component={Link}
        to={screens.add('job', { cusID: id })}
        leftSection={<IconCalendarPlus size={18} />}
      >
        Book
      </Button>
    </>
  );
  if (customer?.forgottenOn) {
    return (
      <Page title={fullName(customer)} subtitle={`Customer ID ${id}`} back={back}>
        <ForgottenSections key={id} customer={customer} />
      </Page>
    );
  }
  return (
    <Page title={customer ? fullName(customer) : 'Customer'} back={back} actions={customer && actions}>
      <FollowMerge />
      <LoadedCustomer query={query}>
        {(loaded) => (
          <>
            <CustomerSummary customer={loaded} />
            <CustomerSections key={id} customer={loaded} />
          </>
        )}
      </LoadedCustomer>
      {isMissing(query) && <DeletedPersonalData id={id} />}
    </Page>
  );
}
