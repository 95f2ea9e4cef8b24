import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { ReactNode } from 'react';
import { usePanel } from '../../../../ui/navigation.ts';
import { ListTable } from '../../../../ui/table/list-table.tsx';
import type { ListTableProps } from '../../../../ui/table/list-table.tsx';
import { REPORTS_PANEL } from './columns.tsx';
import { ReportsSheet } from './reports-sheet.tsx';

/** A table of customers, with the drawer that its WRs buttons open. */
export function CustomerTable(table: ListTableProps<Customer>): ReactNode {
  const { value: openId, close } = usePanel(REPORTS_PANEL);
  const customer = table.source.shown?.rows.find(({ id }) => String(id) === openId);
  return (
    <>
      <ListTable {...table} />
      {openId && (
        <ReportsSheet
          key={openId}
          customerId={openId}
          name={customer && fullName(customer)}
          onClose={close}
        />
      )}
    </>
  );
}
