import type { ReactNode } from 'react';
import { Reports } from '../../features/office/reports/reports.tsx';
import { Page } from '../../ui/page.tsx';

export function ReportsPage(): ReactNode {
  return (
    <Page title="Reports">
      <Reports />
    </Page>
  );
}
