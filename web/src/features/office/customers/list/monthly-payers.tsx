import { Text } from '@mantine/core';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { without } from '@pilotlight/sync-protocol/wire/columns';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { CUSTOMERS, useGrowingSource, useTableSource } from '../../../../data/lists.ts';
import { useIsNarrow } from '../../../../ui/narrow.ts';
import { ListPreview } from '../../../../ui/table/list-preview.tsx';
import { useListInMemory } from '../../../../ui/table/list-view.ts';
import { CUSTOMER_COLUMNS, paymentOf } from './columns.tsx';
import { CustomerTable } from './customer-table.tsx';

const PAYERS = { serviceCarePayFreq: 'Monthly', currentCustomer: '1' };
const BY_PAY_DAY = { sortBy: 'serviceCarePayDay', sortDesc: false };
const WORDING = {
  noun: 'monthly payer',
  whenEmpty: 'Current customers who pay for service care monthly appear here.',
};

const COLUMNS = without(CUSTOMER_COLUMNS, [
  'edit',
  'addReport',
  'id',
  'email',
  'phone',
  'address',
  'postcode',
  'serviceCarePayFreq',
  'lastService',
  'currentCustomer',
  'landlordAddress',
  'landlordPhone',
  'landlordEmail',
  'gasCheckDue',
]);

function PayerLines(): ReactNode {
  return (
    <ListPreview
      {...WORDING}
      source={useGrowingSource(CUSTOMERS, { filters: PAYERS, ...BY_PAY_DAY })}
      line={(customer) => ({
        to: screens.customerFromTable(customer.id),
        name: fullName(customer),
        detail: customer.serviceCarePayDay ? `Pays on day ${customer.serviceCarePayDay}` : 'No pay day',
        figure: paymentOf(customer),
      })}
    />
  );
}

function PayerTable(): ReactNode {
  const list = useListInMemory(BY_PAY_DAY);
  const note = (
    <Text size="sm" c="dimmed">
      Current customers who pay for service care each month
    </Text>
  );
  return (
    <CustomerTable
      {...WORDING}
      label="Monthly payers"
      layoutName="monthly-payer-columns"
      columns={COLUMNS}
      list={list}
      source={useTableSource(CUSTOMERS, list.view, { fixed: PAYERS })}
      control={{ input: note }}
    />
  );
}

export function MonthlyPayers(): ReactNode {
  return useIsNarrow() ? <PayerLines /> : <PayerTable />;
}
