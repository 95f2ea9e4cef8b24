import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { REPORTS_PANEL } from '../../features/office/customers/list/columns.tsx';
import { CustomerList } from '../../features/office/customers/list/customer-list.tsx';
import { FollowMerge } from '../../features/office/merging/follow-merge.tsx';
import { Page } from '../../ui/page.tsx';
import { AddLink } from '../../ui/table/add-link.tsx';

export function CustomersPage(): ReactNode {
  return (
    <Page
      title="Customers"
      width="full"
      actions={<AddLink to={screens.add('customer')} label="Add Customer" />}
    >
      <FollowMerge param={REPORTS_PANEL} />
      <CustomerList />
    </Page>
  );
}
