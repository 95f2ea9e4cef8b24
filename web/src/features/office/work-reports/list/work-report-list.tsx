import type { ReactNode } from 'react';
import { useTableSource, WORK_REPORTS } from '../../../../data/lists.ts';
import { usePreference } from '../../../../data/remembered.ts';
import { useIsNarrow } from '../../../../ui/narrow.ts';
import { ListTable } from '../../../../ui/table/list-table.tsx';
import { bestFirstIn, useListInAddress } from '../../../../ui/table/list-view.ts';
import type { Filters, ListControl } from '../../../../ui/table/list-view.ts';
import { QuickSearch } from '../../../../ui/table/quick-search.tsx';
import { COMPACT_REPORTS, NEWEST_FIRST, SEARCH_HINT, useReportColumns } from './columns.tsx';
import { ReportCards } from './report-cards.tsx';

const OLDEST_FIRST = { ...NEWEST_FIRST, sortDesc: false };
const WORDING = { noun: 'work report', whenEmpty: 'Book the first job with Add Work Report.' };

function ReportTable({ list, fixed }: { list: ListControl; fixed: Filters }): ReactNode {
  const oneCustomer = 'customer_id' in fixed;
  const [isCompact, setCompact] = usePreference('compact-work-reports', false);
  return (
    <ListTable
      {...WORDING}
      tall
      label="Work Reports"
      columns={useReportColumns('all')}
      compact={{ set: COMPACT_REPORTS, isOn: isCompact, onChange: setCompact }}
      control={{ name: 'quicksearch', input: <QuickSearch list={list} hint={SEARCH_HINT} /> }}
      leftOut={oneCustomer ? 'timeSinceInstall' : undefined}
      list={list}
      source={useTableSource(WORK_REPORTS, list.view, { fixed, paged: !oneCustomer })}
      layoutName="work-report-columns"
    />
  );
}

/** With a customer, it is all of that customer's reports on one page, oldest first. */
export function WorkReportList({ customerId }: { customerId: string | null }): ReactNode {
  const usual = customerId ? OLDEST_FIRST : NEWEST_FIRST;
  const list = useListInAddress(usual, { except: 'customer_id' });
  const fixed: Filters = { ...(customerId && { customer_id: customerId }), ...bestFirstIn(list.view, usual) };
  return useIsNarrow() ? (
    <ReportCards {...WORDING} list={list} fixed={fixed} />
  ) : (
    <ReportTable list={list} fixed={fixed} />
  );
}
