import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { CUSTOMER_LIST_FIELDS } from '@pilotlight/sync-protocol/wire/columns';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCirclePlus, IconPencil, IconReceipt, IconUser } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { usePanel } from '../../../../ui/navigation.ts';
import { actionColumn, fieldColumns, RowAction } from '../../../../ui/table/columns.tsx';
import type { Column } from '../../../../ui/table/columns.tsx';
import type { CompactSet } from '../../../../ui/table/compact.ts';
import type { NamedFilter } from '../../../../ui/table/filter-chips.tsx';

/** The parameter that names the customer whose work reports are open in the drawer. */
export const REPORTS_PANEL = 'reports';

export const CUSTOMER_WORDING = {
  noun: 'customer',
  whenEmpty: 'Add the first with Add New, or import your list in Settings.',
};

export const SEARCH_FILTERS: NamedFilter[] = [
  { name: 'quicksearch', title: 'Quick Search' },
  { name: 'firstNameContains', title: 'First Name' },
  { name: 'account_id', title: 'Account' },
];

export function paymentOf({ serviceCarePaymentPence: pence }: Customer): string {
  return pence > 0 ? formatPounds(pence) : '';
}

function OpenReports({ id }: { id: number }): ReactNode {
  const { open } = usePanel(REPORTS_PANEL);
  return <RowAction icon={IconReceipt} label={`WRs of customer ${id}`} onClick={() => open(String(id))} />;
}

const WHOLE = { kind: 'text', hint: 'Must match in full' } as const;

export const CUSTOMER_COLUMNS: Column<Customer>[] = [
  actionColumn('edit', 'Edit', ({ id }) => (
    <RowAction icon={IconPencil} label={`Edit customer ${id}`} to={screens.editCustomer(id)} />
  )),
  actionColumn('details', 'More Details', ({ id }) => (
    <RowAction icon={IconUser} label={`More Details of customer ${id}`} to={screens.customerFromTable(id)} />
  )),
  actionColumn('reports', 'WRs', ({ id }) => <OpenReports id={id} />),
  actionColumn('addReport', 'Add WR', ({ id }) => (
    <RowAction
      icon={IconCirclePlus}
      label={`Add WR for customer ${id}`}
      to={screens.add('job', { cusID: id })}
    />
  )),
  ...fieldColumns<Customer>(CUSTOMER_LIST_FIELDS, {
    id: { filter: { kind: 'id' }, widthPx: 124, align: undefined },
    title: { filter: WHOLE, widthPx: 92 },
    firstName: { filter: WHOLE },
    lastName: { widthPx: 180 },
    address: { widthPx: 240 },
    serviceCarePayDay: { widthPx: 136 },
    serviceCarePaymentPence: { cell: paymentOf, widthPx: 136 },
    landlordAddress: { widthPx: 240 },
  }),
];

export const COMPACT_CUSTOMERS: CompactSet<Customer> = {
  details: { widthPx: 64 },
  addReport: { widthPx: 48 },
  firstName: { widthPx: 112 },
  lastName: { widthPx: 168 },
  phone: { widthPx: 128 },
  address: {},
  postcode: { widthPx: 124 },
  serviceCareLevel: { widthPx: 128 },
};
