import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { timeSinceInstall } from '@pilotlight/sync-protocol/rules/install-age';
import { inOrder, REPORT_LIST_FIELDS, without } from '@pilotlight/sync-protocol/wire/columns';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconEye, IconPencil, IconUser } from '@tabler/icons-react';
import { useMemo } from 'react';
import { useToday } from '../../../../data/today.ts';
import { actionColumn, fieldColumns, RowAction } from '../../../../ui/table/columns.tsx';
import type { Column } from '../../../../ui/table/columns.tsx';
import type { CompactSet } from '../../../../ui/table/compact.ts';
import { VISIT_STATUS_LABELS, VisitStatusBadge } from '../../../../ui/visit-status.tsx';
import { UrgentBadge } from '../../../../ui/work-type.tsx';

export const NEWEST_FIRST = { sortBy: 'dateWorkCarriedOut', sortDesc: true };

/** The columns that each use of the table leaves out. */
const LEFT_OUT = {
  all: [],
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
    'orderNumber',
    'partsOnOrder',
    'whichPartOnOrder',
    'urgent',
    'status',
    'address',
    'postcode',
  ],
} satisfies Record<string, string[]>;

const SHOWN = inOrder(
  ['id', 'title', 'firstName', 'lastName', 'address', 'postcode', 'typeOfWork', 'status'],
  without(REPORT_LIST_FIELDS, ['customerId', 'engComments', 'covers']),
);

function reportColumns(today: Day): Column<ListedReport>[] {
  return [
    actionColumn('customer', 'Customer Details', ({ name, customerId }) => (
      <RowAction
        icon={IconUser}
        label={`Customer Details of ${name}`}
        to={screens.customerFromTable(customerId)}
      />
    )),
    actionColumn('view', 'View', ({ id }) => (
      <RowAction icon={IconEye} label={`View work report ${id}`} to={screens.job(id)} />
    )),
    actionColumn('edit', 'Edit', ({ id }) => (
      <RowAction icon={IconPencil} label={`Edit work report ${id}`} to={screens.editJob(id)} />
    )),
    ...fieldColumns<ListedReport>(SHOWN, {
      id: { widthPx: 104, align: undefined },
      title: { widthPx: 96 },
      lastName: { widthPx: 180 },
      address: { widthPx: 240 },
      postcode: { widthPx: 124 },
      status: {
        cell: ({ status }) => <VisitStatusBadge status={status} />,
        filter: { kind: 'choice', options: Object.entries(VISIT_STATUS_LABELS) },
        widthPx: 164,
      },
      timeSinceInstall: {
        cell: (report) => timeSinceInstall(report, today),
        filter: { kind: 'text', hint: 'Such as 12 Years, or 10to15' },
      },
    }),
  ];
}

export const COMPACT_REPORTS: CompactSet<ListedReport> = {
  view: { widthPx: 48 },
  id: { widthPx: 96 },
  dateWorkCarriedOut: { widthPx: 126 },
  lastName: { widthPx: 160 },
  address: {},
  workCarriedOut: {
    cell: ({ urgent, workCarriedOut }) => (
      <span title={workCarriedOut}>
        {urgent && <UrgentBadge />} {workCarriedOut}
      </span>
    ),
  },
  engineer: { widthPx: 124 },
  status: { widthPx: 144 },
};

export const SEARCH_HINT =
  "Searches the customer's name, phone, postcode, address and serial numbers, or finds a job by its number or a recent order number";

export function useReportColumns(mode: keyof typeof LEFT_OUT): Column<ListedReport>[] {
  const today = useToday();
  return useMemo(() => without(reportColumns(today), LEFT_OUT[mode]), [today, mode]);
}
