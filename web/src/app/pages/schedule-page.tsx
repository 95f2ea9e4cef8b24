import type { ReactNode } from 'react';
import { Board } from '../../features/office/schedule/board.tsx';
import { PeriodBar } from '../../features/office/schedule/period-bar.tsx';
import { usePeriod } from '../../features/office/schedule/period.ts';
import { Page } from '../../ui/page.tsx';

export function SchedulePage(): ReactNode {
  const period = usePeriod();
  return (
    <Page title="Schedule" width="full" actions={<PeriodBar period={period} />}>
      <Board period={period} />
    </Page>
  );
}
