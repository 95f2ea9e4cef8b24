import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { ReactNode } from 'react';
import { useToday } from '../../data/today.ts';
import { MonthlyPayers } from '../../features/office/customers/list/monthly-payers.tsx';
import { Dangers } from '../../features/office/dangers/dangers.tsx';
import { FollowUp } from '../../features/office/dashboard/follow-up.tsx';
import { KeyStats } from '../../features/office/dashboard/key-stats.tsx';
import { Reminders } from '../../features/office/dashboard/reminders.tsx';
import { SideBySide } from '../../features/office/dashboard/side-by-side.tsx';
import { TodaysJobs } from '../../features/office/dashboard/todays-jobs.tsx';
import { DueChart } from '../../features/office/due/due-chart.tsx';
import { ParkedWork } from '../../features/office/parked-work/parked-work.tsx';
import { InstallsByAge } from '../../features/office/work-reports/list/installs-by-age.tsx';
import { Page } from '../../ui/page.tsx';

export function DashboardPage(): ReactNode {
  return (
    <Page title="Dashboard" subtitle={formatDay(useToday(), 'cccc d MMMM')}>
      <Dangers />
      <ParkedWork />
      <KeyStats />
      <SideBySide>
        <TodaysJobs />
        <Reminders />
      </SideBySide>
      <SideBySide>
        <FollowUp />
      </SideBySide>
      <DueChart />
      <MonthlyPayers />
      <InstallsByAge />
    </Page>
  );
}
