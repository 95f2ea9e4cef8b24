import { VISIT_STATUSES } from '@pilotlight/sync-protocol/records/visit';
import { daysBetween } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { installAgeLabel } from '@pilotlight/sync-protocol/rules/install-age';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconEye, IconPencil, IconUser } from '@tabler/icons-react';
import { useMemo } from 'react';
import { useToday } from '../../../../data/today.ts';
import { columnsOf, RowAction, without } from '../../../../ui/table/columns.tsx';
import type { Column } from '../../../../ui/table/columns.tsx';
import { VISIT_STATUS_LABELS, VisitStatusBadge } from '../../../../ui/visit-status.tsx';
import { WorkTypeBadge } from '../../../../ui/work-type.tsx';

export const NEWEST_FIRST = { sortBy: 'dateWorkCarriedOut', sortDesc: true };

/** The columns that each use of the table leaves out. */
const LEFT_OUT = {
  all: [],
  customer: ['timeSinceInstall'],
  dashboard: [
    'customer',
    'edit',
    'id',
    'typeOfWork',
    'dateWorkCarriedOut',
    'dateWorkEnd',
    'costOfWork',
    'engineer',
    'invoiceNumber',
    'partsOnOrder',
    'whichPartOnOrder',
    'urgent',
    'status',
  ],
} satisfies Record<string, string[]>;

export function timeSinceInstall({ boilerInstallDate }: ListedReport, today: Day): string {
  return boilerInstallDate ? installAgeLabel(daysBetween(boilerInstallDate, today)) : '';
}

const { text, day, flag, action } = columnsOf<ListedReport>();

function reportColumns(today: Day): Column<ListedReport>[] {
  return [
    action('customer', 'Customer Details', ({ name, customerId }) => (
      <RowAction
        icon={IconUser}
        label={`Customer Details of ${name}`}
        to={screens.customerFromTable(customerId)}
      />
    )),
    action('view', 'View', ({ id }) => (
      <RowAction icon={IconEye} label={`View work report ${id}`} to={screens.job(id)} />
    )),
    action('edit', 'Edit', ({ id }) => (
      <RowAction icon={IconPencil} label={`Edit work report ${id}`} to={screens.editJob(id)} />
    )),
    { name: 'id', title: 'WR ID', cell: ({ id }) => id, filter: { kind: 'number' }, widthPx: 104 },
    text('title', 'Title', { widthPx: 96 }),
    text('firstName', 'First name'),
    text('lastName', 'Last Name / Company Name', { widthPx: 180 }),
    text('typeOfWork', 'Type of Work', { cell: ({ typeOfWork }) => <WorkTypeBadge type={typeOfWork} /> }),
    {
      name: 'status',
      title: 'Status',
      cell: ({ status }) => <VisitStatusBadge status={status} />,
      filter: {
        kind: 'choice',
        options: VISIT_STATUSES.map((status) => [status, VISIT_STATUS_LABELS[status]]),
      },
      widthPx: 164,
    },
    day('dateWorkCarriedOut', 'Date Work Started'),
    day('dateWorkEnd', 'Date Work Ended'),
    day('boilerInstallDate', 'Install Date'),
    {
      name: 'timeSinceInstall',
      title: 'Time Since Install',
      cell: (report) => timeSinceInstall(report, today),
      filter: { kind: 'text', hint: 'Such as 12 Years, or 10to15' },
    },
    text('workCarriedOut', 'Work carried out', { widthPx: 300 }),
    {
      name: 'costOfWork',
      title: 'Cost of Work',
      cell: (report) => formatPounds(report.costOfWorkPence),
      filter: { kind: 'pounds' },
      align: 'right',
    },
    text('engineer', 'Engineer'),
    text('invoiceNumber', 'Invoice Number'),
    flag('partsOnOrder', 'Parts ordered?'),
    text('whichPartOnOrder', 'Which parts ordered'),
    text('serialNumber', 'Boiler Serial Number'),
    text('comments', 'Comments', { widthPx: 300 }),
    flag('urgent', 'Urgent'),
  ];
}

export function useReportColumns(mode: keyof typeof LEFT_OUT): Column<ListedReport>[] {
  const today = useToday();
  return useMemo(() => without(reportColumns(today), LEFT_OUT[mode]), [today, mode]);
}
