import { Text } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { CUSTOMERS, useGrowingSource, useTableSource } from '../../../../data/lists.ts';
import { usePreference, useRememberedSearch } from '../../../../data/remembered.ts';
import { LinkCard } from '../../../../ui/link-card.tsx';
import { useIsNarrow } from '../../../../ui/narrow.ts';
import { CardList } from '../../../../ui/table/card-list.tsx';
import { bestFirstIn, useListInAddress } from '../../../../ui/table/list-view.ts';
import type { ListControl } from '../../../../ui/table/list-view.ts';
import { FilterPanel } from '../../../../ui/table/panels.tsx';
import type { PanelField } from '../../../../ui/table/panels.tsx';
import { QuickSearch } from '../../../../ui/table/quick-search.tsx';
import {
  COMPACT_CUSTOMERS,
  CUSTOMER_COLUMNS,
  CUSTOMER_WORDING,
  REPORTS_PANEL,
  SEARCH_FILTERS,
} from './columns.tsx';
import { CustomerTable } from './customer-table.tsx';

const BY_ID = { sortBy: 'id', sortDesc: false };

const SEARCH_HINT =
  "Searches name, phone, postcode, address and boiler serial number, separated by spaces. It also finds any appliance's serial number, or a document's number";

const SEARCH_FIELDS: PanelField[] = [
  { name: 'firstNameContains', title: 'First Name' },
  { name: 'lastName', title: 'Last Name' },
  { name: 'phone', title: 'Phone', inputMode: 'tel' },
  { name: 'address', title: 'Address' },
  { name: 'postcode', title: 'Postcode' },
];

function CustomerCard({ customer }: { customer: Customer }): ReactNode {
  return (
    <LinkCard to={screens.customerFromTable(customer.id)}>
      <Text fw={650} truncate>
        {fullName(customer)}
      </Text>
      <Text size="sm" truncate>
        {customer.phone}
      </Text>
      <Text size="sm" c="dimmed" truncate>
        {oneLineAddress(customer)}
      </Text>
    </LinkCard>
  );
}

function NarrowCustomers(): ReactNode {
  const list = useListInAddress(BY_ID, { except: REPORTS_PANEL });
  const source = useGrowingSource(CUSTOMERS, list.view);
  return (
    <>
      <FilterPanel label="Search customers" submit="Search" fields={SEARCH_FIELDS} list={list} />
      <CardList
        {...CUSTOMER_WORDING}
        label="Customers"
        list={list}
        known={[...SEARCH_FIELDS, ...SEARCH_FILTERS, ...CUSTOMER_COLUMNS]}
        source={source}
        rowHeightPx={100}
        card={(customer) => <CustomerCard customer={customer} />}
      />
    </>
  );
}

function WideCustomers(): ReactNode {
  const [quicksearch, remember] = useRememberedSearch('customers');
  const [isCompact, setCompact] = usePreference('compact-customers', false);
  // A link to a filtered list shows all of that list, so only a bare address takes the remembered search.
  const { view, change } = useListInAddress(BY_ID, { except: REPORTS_PANEL, unlessGiven: { quicksearch } });
  const list: ListControl = {
    view,
    change(changes) {
      remember((changes.filters ?? view.filters).quicksearch ?? '');
      change(changes);
    },
  };
  const fixed = bestFirstIn(view, BY_ID);
  const source = useTableSource(CUSTOMERS, view, { fixed });
  return (
    <CustomerTable
      {...CUSTOMER_WORDING}
      tall
      label="Customers"
      layoutName="customer-columns"
      columns={CUSTOMER_COLUMNS}
      compact={{ set: COMPACT_CUSTOMERS, isOn: isCompact, onChange: setCompact }}
      otherFilters={SEARCH_FILTERS}
      list={list}
      source={source}
      control={{
        name: 'quicksearch',
        input: (
          <>
            <QuickSearch list={list} hint={SEARCH_HINT} />
            {fixed.bestFirst && (
              <Text size="sm" c="dimmed">
                Best matches first
              </Text>
            )}
          </>
        ),
      }}
    />
  );
}

export function CustomerList(): ReactNode {
  return useIsNarrow() ? <NarrowCustomers /> : <WideCustomers />;
}
