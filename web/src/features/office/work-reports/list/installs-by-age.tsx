import { NativeSelect } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { timeSinceInstall } from '@pilotlight/sync-protocol/rules/install-age';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useGrowingSource, useTableSource, WORK_REPORTS } from '../../../../data/lists.ts';
import { useToday } from '../../../../data/today.ts';
import { useIsNarrow } from '../../../../ui/narrow.ts';
import { ListPreview } from '../../../../ui/table/list-preview.tsx';
import { ListTable } from '../../../../ui/table/list-table.tsx';
import { useListInMemory } from '../../../../ui/table/list-view.ts';
import type { ListControl } from '../../../../ui/table/list-view.ts';
import { NEWEST_FIRST, useReportColumns } from './columns.tsx';

const INSTALLS = { typeOfWork: 'Install' };
const WORDING = { noun: 'install', whenEmpty: 'Work reports of the type Install appear here.' };

const AGES = [
  { value: '', label: 'Any age' },
  { value: '0TO4', label: 'Under 5 years' },
  { value: '5TO9', label: '5 to 9 years' },
  { value: '10TO14', label: '10 to 14 years' },
  { value: '15TO', label: '15 years or more' },
];

function AgeChoice({ list: { view, change } }: { list: ListControl }): ReactNode {
  const age = view.filters.timeSinceInstall ?? '';
  // The column's own filter takes any text.
  const ages = AGES.some(({ value }) => value === age) ? AGES : [...AGES, { value: age, label: age }];
  return (
    <NativeSelect
      aria-label="Age of install"
      data={ages}
      value={age}
      onChange={(event) =>
        change({ filters: { ...view.filters, timeSinceInstall: event.currentTarget.value } })
      }
    />
  );
}

function InstallLines({ list }: { list: ListControl }): ReactNode {
  const today = useToday();
  const { view } = list;
  return (
    <>
      <AgeChoice list={list} />
      <ListPreview
        {...WORDING}
        filtered={Object.keys(view.filters).length > 0}
        source={useGrowingSource(WORK_REPORTS, { ...view, filters: { ...view.filters, ...INSTALLS } })}
        line={(report) => ({
          to: screens.job(report.id),
          name: report.name,
          detail: report.boilerInstallDate
            ? `Installed ${formatDay(report.boilerInstallDate)}`
            : 'No install date',
          figure: timeSinceInstall(report, today),
        })}
      />
    </>
  );
}

function InstallTable({ list }: { list: ListControl }): ReactNode {
  return (
    <ListTable
      {...WORDING}
      label="Installs by age"
      columns={useReportColumns('dashboard')}
      list={list}
      source={useTableSource(WORK_REPORTS, list.view, { fixed: INSTALLS })}
      layoutName="install-columns"
      control={{ name: 'timeSinceInstall', input: <AgeChoice list={list} /> }}
    />
  );
}

export function InstallsByAge(): ReactNode {
  const list = useListInMemory(NEWEST_FIRST);
  return useIsNarrow() ? <InstallLines list={list} /> : <InstallTable list={list} />;
}
