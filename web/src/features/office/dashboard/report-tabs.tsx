import { Paper, Tabs } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { WhenLoaded } from '../../../ui/lazy.ts';
import { Loading } from '../../../ui/states.tsx';
import classes from './report-tabs.module.css';

export interface Report {
  /** Its name in the address. */
  value: string;
  label: string;
  Content: ComponentType;
}

/** Only the open one is drawn, so the others ask the server for nothing. */
export function ReportTabs({ reports }: { reports: [Report, ...Report[]] }): ReactNode {
  const [params, setParams] = useSearchParams();
  const open = reports.find(({ value }) => value === params.get('tab')) ?? reports[0];
  const choose = (tab: string): void =>
    setParams({ ...Object.fromEntries(params), tab }, { replace: true, preventScrollReset: true });
  return (
    <Paper withBorder miw={0}>
      <Tabs
        value={open.value}
        onChange={(tab) => tab && choose(tab)}
        keepMounted={false}
        classNames={{ list: classes.list, tab: classes.tab }}
      >
        <Tabs.List aria-label="Reports">
          {reports.map(({ value, label }) => (
            <Tabs.Tab key={value} value={value}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {reports.map(({ value, Content }) => (
          <Tabs.Panel key={value} value={value}>
            {value === open.value && (
              <div className={classes.content}>
                <WhenLoaded fallback={<Loading />}>
                  <Content />
                </WhenLoaded>
              </div>
            )}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Paper>
  );
}
