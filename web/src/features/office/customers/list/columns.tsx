import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCirclePlus, IconPencil, IconReceipt, IconUser } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { usePanel } from '../../../../ui/navigation.ts';
import { columnsOf, RowAction } from '../../../../ui/table/columns.tsx';
import type { Column } from '../../../../ui/table/columns.tsx';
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
];

export function paymentOf({ serviceCarePaymentPence: pence }: Customer): string {
  return pence > 0 ? formatPounds(pence) : '';
}

function OpenReports({ id }: { id: number }): ReactNode {
  const { open } = usePanel(REPORTS_PANEL);
  return <RowAction icon={IconReceipt} label={`WRs of customer ${id}`} onClick={() => open(String(id))} />;
}

const { text, day, flag, action } = columnsOf<Customer>();
const WHOLE = { kind: 'text', hint: 'Must match in full' } as const;

export const CUSTOMER_COLUMNS: Column<Customer>[] = [
  action('edit', 'Edit', ({ id }) => (
    <RowAction icon={IconPencil} label={`Edit customer ${id}`} to={screens.editCustomer(id)} />
  )),
  action('details', 'More Details', ({ id }) => (
    <RowAction icon={IconUser} label={`More Details of customer ${id}`} to={screens.customerFromTable(id)} />
  )),
  action('reports', 'WRs', ({ id }) => <OpenReports id={id} />),
  action('addReport', 'Add WR', ({ id }) => (
    <RowAction
      icon={IconCirclePlus}
      label={`Add WR for customer ${id}`}
      to={screens.add('job', { cusID: id })}
    />
  )),
  { name: 'id', title: 'Customer ID', cell: ({ id }) => id, filter: { kind: 'id' }, widthPx: 124 },
  text('title', 'Title', { filter: WHOLE, widthPx: 92 }),
  text('firstName', 'First Name', { filter: WHOLE }),
  text('lastName', 'Last Name / Company Name', { widthPx: 180 }),
  text('email', 'Email', { widthPx: 220 }),
  text('phone', 'Contact Number'),
  text('address', 'Address', { widthPx: 240 }),
  text('postcode', 'Postcode'),
  text('serialNumber', 'Serial Number'),
  text('serviceCareLevel', 'Service Care Level'),
  text('serviceCarePayFreq', 'SC Payment Frequency'),
  {
    name: 'serviceCarePayDay',
    title: 'SC Payment Day',
    cell: (customer) => customer.serviceCarePayDay,
    filter: { kind: 'number' },
    widthPx: 136,
    align: 'right',
  },
  {
    name: 'serviceCarePayment',
    title: 'SC Payment Amount',
    cell: paymentOf,
    filter: { kind: 'pounds' },
    widthPx: 136,
    align: 'right',
  },
  flag('boilersForLife', 'Boilers For Life'),
  flag('goCardless', 'GoCardless'),
  day('lastService', 'Last Boiler Service'),
  day('lastFireService', 'Last Fire Service'),
  day('boilerInstallDate', 'Boiler/Fire Install Date'),
  flag('currentCustomer', 'Current Customer'),
  text('landlordName', 'Landlord Name'),
  text('landlordAddress', 'Landlord Address', { widthPx: 240 }),
  text('serviceCareComments', 'Comments', { widthPx: 300 }),
  text('landlordPhone', 'Landlord Phone'),
  text('landlordEmail', 'Landlord Email', { widthPx: 220 }),
  day('gasCheckDue', 'Gas Check Due'),
];
