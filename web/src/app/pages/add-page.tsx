import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { AddCustomerForm } from '../../features/office/customers/form/add-customer-form.tsx';
import { HolidayForm } from '../../features/office/holidays/holiday-form.tsx';
import { AddWorkReportForm } from '../../features/office/work-reports/form/add-work-report-form.tsx';
import { Page } from '../../ui/page.tsx';

const TABS = [
  { cus: '0', label: 'Customer', Content: AddCustomerForm },
  { cus: '1', label: 'Work Report', Content: AddWorkReportForm },
  { cus: '2', label: 'Holiday', Content: HolidayForm, width: 760 },
];

export function AddPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const current = TABS.find(({ cus }) => cus === params.get('cus'))?.cus ?? '0';
  const open = (cus: string | null): void => {
    if (cus && cus !== current) setParams({ ...Object.fromEntries(params), cus }, { replace: true });
  };
  return (
    <Page title="Add New" back="/">
      <Tabs value={current} onChange={open} keepMounted={false}>
        <Tabs.List mb="md">
          {TABS.map(({ cus, label }) => (
            <Tabs.Tab key={cus} value={cus}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map(({ cus, Content, width }) => (
          <Tabs.Panel key={cus} value={cus} maw={width}>
            <Content key={params.toString()} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Page>
  );
}
