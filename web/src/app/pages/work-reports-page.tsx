import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { FollowMerge } from '../../features/office/merging/follow-merge.tsx';
import { WhoseReports } from '../../features/office/work-reports/list/whose-reports.tsx';
import { WorkReportList } from '../../features/office/work-reports/list/work-report-list.tsx';
import { Page } from '../../ui/page.tsx';
import { AddLink } from '../../ui/table/add-link.tsx';

export function WorkReportsPage(): ReactNode {
  const customerId = useSearchParams()[0].get('customer_id') || null;
  return (
    <Page
      key={customerId}
      title="Work Reports"
      subtitle={customerId && <WhoseReports customerId={customerId} />}
      width="full"
      actions={<AddLink to={screens.add('job', { cusID: customerId })} label="Add Work Report" />}
    >
      <FollowMerge param="customer_id" />
      <FollowMerge param="cusID" />
      <WorkReportList customerId={customerId} />
    </Page>
  );
}
