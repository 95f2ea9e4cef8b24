import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconArrowsSort, IconFilter } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useGrowingSource, WORK_REPORTS } from '../../../../data/lists.ts';
import { LinkCard } from '../../../../ui/link-card.tsx';
import { CardList } from '../../../../ui/table/card-list.tsx';
import type { Filters, ListControl } from '../../../../ui/table/list-view.ts';
import type { ListWording } from '../../../../ui/table/no-rows.tsx';
import { FilterPanel, PanelForm } from '../../../../ui/table/panels.tsx';
import type { PanelField } from '../../../../ui/table/panels.tsx';
import { QuickSearch } from '../../../../ui/table/quick-search.tsx';
import { engineerOf, VisitStatusBadge } from '../../../../ui/visit-status.tsx';
import { UrgentBadge } from '../../../../ui/work-type.tsx';
import { SEARCH_HINT, useReportColumns } from './columns.tsx';

const FILTER_FIELDS: PanelField[] = [
  { name: 'firstName', title: 'First Name' },
  { name: 'lastName', title: 'Last Name' },
  { name: 'workCarriedOut', title: 'Work Carried Out' },
  { name: 'engineer', title: 'Engineer' },
  { name: 'serialNumber', title: 'Serial Number' },
];

const SORTS = [
  { value: 'dateWorkCarriedOut', label: 'Start Date' },
  { value: 'lastName', label: 'Surname' },
  { value: 'id', label: 'ID' },
];

const PANELS = { Filter: IconFilter, 'Sort By': IconArrowsSort };

function SortPanel({
  list: { view, change },
  onApplied,
}: {
  list: ListControl;
  onApplied: () => void;
}): ReactNode {
  const [sortBy, setSortBy] = useState(
    SORTS.some(({ value }) => value === view.sortBy) ? view.sortBy : 'dateWorkCarriedOut',
  );
  const [sortDesc, setSortDesc] = useState(view.sortDesc);
  const apply = (): void => {
    change({ sortBy, sortDesc });
    onApplied();
  };
  return (
    <PanelForm label="Sort By" submit="Apply" onSubmit={apply}>
      <NativeSelect
        label="Sort by"
        data={SORTS}
        value={sortBy}
        onChange={(event) => setSortBy(event.currentTarget.value)}
      />
      <NativeSelect
        label="Direction"
        data={['Ascending', 'Descending']}
        value={sortDesc ? 'Descending' : 'Ascending'}
        onChange={(event) => setSortDesc(event.currentTarget.value === 'Descending')}
      />
    </PanelForm>
  );
}

function ReportCard({ report }: { report: ListedReport }): ReactNode {
  return (
    <LinkCard to={screens.job(report.id)}>
      <Group gap={6} mb={2} wrap="nowrap">
        <Text fw={600} size="sm" mr="auto">
          {formatDay(report.dateWorkCarriedOut)}
        </Text>
        {report.urgent && <UrgentBadge />}
        <VisitStatusBadge status={report.status} />
      </Group>
      <Text fw={650} truncate>
        {report.name}
      </Text>
      <Text size="sm" c="dimmed" truncate>
        {oneLineAddress(report)}
      </Text>
      <Text size="sm" truncate>
        {report.workCarriedOut}
      </Text>
      <Text size="sm" c="dimmed" truncate>
        {report.typeOfWork} · {engineerOf(report)}
      </Text>
    </LinkCard>
  );
}

interface ReportCardsProps extends ListWording {
  list: ListControl;
  fixed: Filters;
}

export function ReportCards({ list, fixed, ...wording }: ReportCardsProps): ReactNode {
  const [open, setOpen] = useState<string | null>(null);
  const source = useGrowingSource(WORK_REPORTS, {
    ...list.view,
    filters: { ...list.view.filters, ...fixed },
  });
  const columns = useReportColumns('all');
  const close = (): void => setOpen(null);
  return (
    <>
      <QuickSearch list={list} hint={SEARCH_HINT} />
      <Group grow gap="xs">
        {Object.entries(PANELS).map(([name, Picture]) => (
          <Button
            key={name}
            variant={open === name ? 'light' : 'default'}
            leftSection={<Picture size={18} stroke={1.7} />}
            aria-expanded={open === name}
            onClick={() => setOpen(open === name ? null : name)}
          >
            {name}
          </Button>
        ))}
      </Group>
      {open === 'Filter' && (
        <FilterPanel label="Filter" submit="Apply" fields={FILTER_FIELDS} list={list} onApplied={close} />
      )}
      {open === 'Sort By' && <SortPanel list={list} onApplied={close} />}
      <CardList
        {...wording}
        label="Work Reports"
        list={list}
        known={[...FILTER_FIELDS, ...columns]}
        except="quicksearch"
        source={source}
        rowHeightPx={150}
        card={(report) => <ReportCard report={report} />}
      />
    </>
  );
}
