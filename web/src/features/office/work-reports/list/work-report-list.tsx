import type { ReactNode } from 'react';
import { useTableSource, WORK_REPORTS } from '../../../../data/lists.ts';
import { useIsNarrow } from '../../../../ui/narrow.ts';
import { ListTable } from '../../../../ui/table/list-table.tsx';
import { useListInAddress } from '../../../../ui/table/list-view.ts';
import type { Filters, ListControl } from '../../../../ui/table/list-view.ts';
import { NEWEST_FIRST, useReportColumns } from './columns.tsx';
import { ReportCards } from './report-cards.tsx';

const OLDEST_FIRST = { ...NEWEST_FIRST, sortDesc: false };
const WORDING = { noun: 'work report', whenEmpty: 'Book the first job with Add Work Report.' };

function ReportTable({ list, fixed }: { list: ListControl; fixed: Filters }): ReactNode {
  const oneCustomer = 'customer_id' in fixed;
  return (
    <ListTable
      {...WORDING}
      tall
      label="Work Reports"
      columns={useReportColumns('all')}
      leftOut={oneCustomer ? 'timeSinceInstall' : undefined}
      list={list}
      source={useTableSource(WORK_REPORTS, list.view, { fixed, paged: !oneCustomer })}
      layoutName="work-report-columns"
    />
  );
}

/** With a customer, it is all of that customer's reports on one page, oldest first. */
export function WorkReportList({ customerId }: { customerId: string | null }): ReactNode {
  const fixed: Filters = customerId ? { customer_id: customerId } : {};
  const list = useListInAddress(customerId ? OLDEST_FIRST : NEWEST_FIRST, { except: 'customer_id' });
  return useIsNarrow() ? (
    <ReportCards {...WORDING} list={list} fixed={fixed} />
  ) : (
    <ReportTable list={list} fixed={fixed} />
  );
}
