import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router';
import { useAccount } from '../../data/accounts.ts';
import { useCustomer } from '../../data/customer-record.ts';
import { LoadedCustomer } from '../../features/office/customers/page/loaded-customer.tsx';
import { ChooseAccount, ChooseCustomer } from '../../features/office/merging/choose-other.tsx';
import { Comparison } from '../../features/office/merging/comparison.tsx';
import { FollowMerge } from '../../features/office/merging/follow-merge.tsx';
import { ACCOUNT, CUSTOMER } from '../../features/office/merging/kinds.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';

/** The address names the one that stays and, once it has been chosen, the one that goes. */
function usePair(): { id: number; otherId: number } {
  return { id: Number(useParams().id), otherId: Number(useSearchParams()[0].get('with')) };
}

export function MergeCustomerPage(): ReactNode {
  const { id, otherId } = usePair();
  const query = useCustomer(otherId ? null : id);
  const asking = !otherId && query.data && `Who is the same customer as ${fullName(query.data)}?`;
  if (query.data?.forgottenOn) return <Navigate to={screens.customer(id)} replace />;
  return (
    <Page title="Merge Customers" subtitle={asking} back={screens.customer(id)} width="reading">
      {otherId ? (
        <Comparison kind={CUSTOMER} keptId={id} goneId={otherId} />
      ) : (
        <>
          <FollowMerge />
          <LoadedCustomer query={query}>{() => <ChooseCustomer id={id} />}</LoadedCustomer>
        </>
      )}
    </Page>
  );
}

export function MergeAccountPage(): ReactNode {
  const { id, otherId } = usePair();
  const query = useAccount(otherId ? null : id);
  const asking = !otherId && query.data && `Which is the same account as ${accountName(query.data)}?`;
  return (
    <Page title="Merge Accounts" subtitle={asking} back={screens.account(id)} width="reading">
      {otherId ? (
        <Comparison kind={ACCOUNT} keptId={id} goneId={otherId} />
      ) : (
        <Loaded query={query}>{(account) => <ChooseAccount id={account.id} />}</Loaded>
      )}
    </Page>
  );
}
