import { fullName } from '@pilotlight/sync-protocol/records/customer';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { ReactNode } from 'react';
import { usePreference } from '../../../../data/remembered.ts';
import { usePanel } from '../../../../ui/navigation.ts';
import { FIRST_LAYOUT } from '../../../../ui/table/layout.ts';
import { ListTable } from '../../../../ui/table/list-table.tsx';
import type { ListTableProps } from '../../../../ui/table/list-table.tsx';
import { REPORTS_PANEL } from './columns.tsx';
import { ReportsSheet } from './reports-sheet.tsx';

type CustomerTableProps = Omit<ListTableProps<Customer>, 'layoutState'> & { layoutName: string };

/** A table of customers, with the drawer that its WRs buttons open. */
export function CustomerTable({ layoutName, ...table }: CustomerTableProps): ReactNode {
  const layoutState = usePreference(layoutName, FIRST_LAYOUT);
  const { value: openId, close } = usePanel(REPORTS_PANEL);
  const customer = table.source.shown?.rows.find(({ id }) => String(id) === openId);
  return (
    <>
      <ListTable {...table} layoutState={layoutState} />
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
