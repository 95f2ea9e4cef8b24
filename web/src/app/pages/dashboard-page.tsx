import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { ReactNode } from 'react';
import { useToday } from '../../data/today.ts';
import { Dangers } from '../../features/office/dangers/dangers.tsx';
import { AttentionStrip } from '../../features/office/dashboard/attention-strip.tsx';
import { CallOuts } from '../../features/office/dashboard/call-outs.tsx';
import { JobsToInvoice, JobsToRebook, PartLists } from '../../features/office/dashboard/follow-up.tsx';
import { Installs } from '../../features/office/dashboard/installs.tsx';
import { KeyStats } from '../../features/office/dashboard/key-stats.tsx';
import { ReportTabs } from '../../features/office/dashboard/report-tabs.tsx';
import type { Report } from '../../features/office/dashboard/report-tabs.tsx';
import { Today } from '../../features/office/dashboard/today.tsx';
import { DueChart } from '../../features/office/due/due-chart.tsx';
import { Notices } from '../../features/office/parked-work/notices.tsx';
import { ParkedWork } from '../../features/office/parked-work/parked-work.tsx';
import { NumbersWarning } from '../../features/office/settings/numbers-warning.tsx';
import { lazyNamed } from '../../ui/lazy.ts';
import { Page } from '../../ui/page.tsx';

const MonthlyPayers = lazyNamed(
  'MonthlyPayers',
  () => import('../../features/office/customers/list/monthly-payers.tsx'),
);
const InstallsByAge = lazyNamed(
  'InstallsByAge',
  () => import('../../features/office/work-reports/list/installs-by-age.tsx'),
);

const LISTS = {
  unsafe: <Dangers />,
  parked: <ParkedWork />,
  notices: <Notices />,
  callouts: <CallOuts />,
  installs: <Installs />,
  rebook: <JobsToRebook />,
  invoice: <JobsToInvoice />,
  parts: <PartLists />,
};

const REPORTS: [Report, ...Report[]] = [
  { value: 'due', label: 'Due by month', Content: DueChart },
  { value: 'payers', label: 'Monthly payers', Content: MonthlyPayers },
  { value: 'installs', label: 'Installs by age', Content: InstallsByAge },
];

export function DashboardPage(): ReactNode {
  return (
    <Page title="Dashboard" subtitle={formatDay(useToday(), 'cccc d MMMM')}>
      <NumbersWarning />
      <AttentionStrip lists={LISTS} />
      <Today />
      <KeyStats />
      <ReportTabs reports={REPORTS} />
    </Page>
  );
}
