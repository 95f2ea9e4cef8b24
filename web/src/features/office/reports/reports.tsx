import { Stack } from '@mantine/core';
import { periodFault } from '@pilotlight/sync-protocol/rules/report-periods';
import type { ReactNode } from 'react';
import { useIsCramped } from '../../../ui/narrow.ts';
import { PeriodControls, ReportMenu, ReportSelect } from './controls.tsx';
import { ReportCard } from './report-card.tsx';
import { useReportView } from './view.ts';
import classes from './reports.module.css';

/** One at a time, so that the others ask the server for nothing. */
export function Reports(): ReactNode {
  const view = useReportView();
  const isCramped = useIsCramped();
  return (
    <div className={isCramped ? undefined : classes.beside}>
      {!isCramped && <ReportMenu view={view} />}
      <Stack gap="sm" miw={0}>
        {isCramped && <ReportSelect view={view} />}
        <PeriodControls view={view} />
        {!periodFault(view.period.days) && <ReportCard key={view.name} view={view} />}
      </Stack>
    </div>
  );
}
