import { Tabs } from '@mantine/core';
import { ADD_TABS, screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useShared } from '../../data/view.ts';
import { AddCustomerForm } from '../../features/office/customers/form/add-customer-form.tsx';
import { HolidayForm } from '../../features/office/holidays/holiday-form.tsx';
import { FollowMerge } from '../../features/office/merging/follow-merge.tsx';
import { WhoIsFree } from '../../features/office/schedule/who-is-free.tsx';
import { AddWorkReportForm } from '../../features/office/work-reports/form/add-work-report-form.tsx';
import { Page } from '../../ui/page.tsx';
import { Loading } from '../../ui/states.tsx';

function Booking(): ReactNode {
  // The form starts from the firm's usual lengths and its engineers, which a first sync has yet to bring.
  const [settings, users] = [useShared('settings'), useShared('users')];
  return settings && users ? <AddWorkReportForm WhoIsFree={WhoIsFree} /> : <Loading />;
}

const TABS = [
  { cus: ADD_TABS.customer, label: 'Customer', Content: AddCustomerForm },
  { cus: ADD_TABS.job, label: 'Work Report', Content: Booking },
  { cus: ADD_TABS.timeOff, label: 'Holiday', Content: HolidayForm, width: 760 },
];

export function AddPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const current = TABS.find(({ cus }) => cus === params.get('cus'))?.cus ?? ADD_TABS.customer;
  const open = (cus: string | null): void => {
    if (cus && cus !== current) setParams({ ...Object.fromEntries(params), cus }, { replace: true });
  };
  return (
    <Page title="Add New" back={screens.home}>
      <FollowMerge param="cusID" />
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
