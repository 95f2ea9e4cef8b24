import { NativeSelect, NavLink, Paper } from '@mantine/core';
import { periodFault } from '@pilotlight/sync-protocol/rules/report-periods';
import { GROUPING_WORDS, REPORTS } from '@pilotlight/sync-protocol/rules/reports';
import { REPORT_NAMES } from '@pilotlight/sync-protocol/wire/reports';
import type { ReactNode } from 'react';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { OTHER_DATES } from './view.ts';
import type { ReportView } from './view.ts';
import classes from './reports.module.css';

export function ReportMenu({ view: { name, change } }: { view: ReportView }): ReactNode {
  return (
    <Paper component="nav" aria-label="Reports" withBorder p={6}>
      {REPORT_NAMES.map((report) => (
        <NavLink
          key={report}
          component="button"
          label={REPORTS[report].title}
          aria-current={report === name ? 'page' : undefined}
          className={classes.choice}
          onClick={() => change({ report })}
        />
      ))}
    </Paper>
  );
}

export function ReportSelect({ view: { name, change } }: { view: ReportView }): ReactNode {
  return (
    <NativeSelect
      label="Report"
      data={REPORT_NAMES.map((value) => ({ value, label: REPORTS[value].title }))}
      value={name}
      onChange={(event) => change({ report: event.currentTarget.value })}
    />
  );
}

/** Nothing, for a report that is of today. */
export function PeriodControls({
  view: { name, by, periods, period, change },
}: {
  view: ReportView;
}): ReactNode {
  const { groupings } = REPORTS[name];
  if (!groupings.includes('month')) return null;
  const { start: from, end: to } = period.days;
  const choose = (value: string): void =>
    change(value === OTHER_DATES ? { period: '', from, to } : { period: value, from: '', to: '' });
  return (
    <div className={classes.controls}>
      <NativeSelect
        label="Period"
        data={periods.map(({ value, label }) => ({ value, label }))}
        value={period.value}
        onChange={(event) => choose(event.currentTarget.value)}
      />
      <NativeSelect
        label="By"
        data={groupings.map((value) => ({ value, label: GROUPING_WORDS[value] }))}
        value={by}
        onChange={(event) => change({ by: event.currentTarget.value })}
      />
      {period.value === OTHER_DATES && (
        <>
          <DayInput
            label="From"
            required
            withAsterisk={false}
            value={from}
            onChange={(day) => change({ from: day ?? from })}
          />
          <DayInput
            label="To"
            required
            withAsterisk={false}
            value={to}
            error={periodFault(period.days)}
            onChange={(day) => change({ to: day ?? to })}
          />
        </>
      )}
    </div>
  );
}
