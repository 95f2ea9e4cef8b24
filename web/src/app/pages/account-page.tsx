import { Button } from '@mantine/core';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import type { Certificate } from '@pilotlight/sync-protocol/wire/homes';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconHomeQuestion } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, Navigate, useLocation, useParams } from 'react-router';
import { useAccount } from '../../data/accounts.ts';
import { Twins } from '../../features/office/accounts/list/twins.tsx';
import { AccountActions, AccountSummary } from '../../features/office/accounts/page/account-head.tsx';
import { Homes, useHomeTicks } from '../../features/office/accounts/page/homes.tsx';
import { BookDialog } from '../../features/office/bookings/book-dialog.tsx';
import { BookedNote } from '../../features/office/bookings/booked-note.tsx';
import { isMissing } from '../../features/office/customers/page/loaded-customer.tsx';
import { EmailsCard } from '../../features/office/emails/emails-card.tsx';
import { HistoryPanel } from '../../features/office/history/history-panel.tsx';
import { AccountMoney } from '../../features/office/invoices/cards/payer-money.tsx';
import { QuotesCard } from '../../features/office/quotes/lists/quote-cards.tsx';
import { DocumentViewer } from '../../features/shared/documents/document-viewer.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';

function AccountSections({ account }: { account: ListedAccount }): ReactNode {
  const ticks = useHomeTicks(account.id);
  const [booking, setBooking] = useState(false);
  const [viewed, setViewed] = useState<Certificate | null>(null);
  return (
    <>
      <AccountSummary account={account} />
      <BookedNote />
      <Homes account={account} ticks={ticks} onBook={() => setBooking(true)} onView={setViewed} />
      <AccountMoney account={account} />
      <QuotesCard accountId={account.id} />
      <EmailsCard accountId={account.id} />
      <Twins accountId={account.id} />
      <HistoryPanel accountId={account.id} />
      {booking && (
        <BookDialog
          ticked={ticks.rows.map((customerId) => ({ customerId }))}
          onBooked={() => ticks.only([])}
          onClose={() => setBooking(false)}
        />
      )}
      {viewed && <DocumentViewer pdf={viewed} onClose={() => setViewed(null)} />}
    </>
  );
}

export function AccountPage(): ReactNode {
  const id = Number(useParams().id);
  const { search } = useLocation();
  const query = useAccount(id);
  const account = isMissing(query) ? undefined : query.data;
  // It has been merged into this one.
  if (account && account.id !== id) return <Navigate to={screens.account(account.id) + search} replace />;
  const list = (
    <Button component={Link} to={screens.accounts()} variant="default">
      Go to Accounts
    </Button>
  );
  return (
    <Page
      title={account ? accountName(account) : 'Account'}
      back={screens.accounts()}
      actions={account && <AccountActions key={id} account={account} />}
    >
      {isMissing(query) ? (
        <Empty icon={IconHomeQuestion} title="There is no such account" action={list}>
          It may have been deleted.
        </Empty>
      ) : (
        <Loaded query={query}>{(loaded) => <AccountSections key={id} account={loaded} />}</Loaded>
      )}
    </Page>
  );
}
