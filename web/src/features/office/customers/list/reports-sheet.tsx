import { Button, Group, Text } from '@mantine/core';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTableSource, WORK_REPORTS } from '../../../../data/lists.ts';
import { LinkCard } from '../../../../ui/link-card.tsx';
import { Sheet } from '../../../../ui/sheet.tsx';
import { Empty, Loaded } from '../../../../ui/states.tsx';
import { firstView } from '../../../../ui/table/list-view.ts';
import { VisitStatusBadge } from '../../../../ui/visit-status.tsx';
import { WorkTypeBadge } from '../../../../ui/work-type.tsx';

const NEWEST_FIRST = firstView({ sortBy: 'dateWorkCarriedOut', sortDesc: true });

function EarlierReport({ report }: { report: ListedReport }): ReactNode {
  return (
    <LinkCard to={screens.job(report.id)}>
      <Group justify="space-between" gap="xs">
        <Text fw={650}>{formatSpan({ start: report.dateWorkCarriedOut, end: report.dateWorkEnd })}</Text>
        <Group gap={6}>
          <WorkTypeBadge type={report.typeOfWork} />
          <VisitStatusBadge status={report.status} />
        </Group>
      </Group>
      <Text size="sm" mt={4} lineClamp={3} className="typed">
        {report.workCarriedOut}
      </Text>
      <Text size="sm" c="dimmed" className="typed">
        {report.engineer}
      </Text>
    </LinkCard>
  );
}

interface ReportsSheetProps {
  customerId: string;
  name: string | undefined;
  onClose: () => void;
}

export function ReportsSheet({ customerId, name, onClose }: ReportsSheetProps): ReactNode {
  const fixed = { customer_id: customerId };
  const source = useTableSource(WORK_REPORTS, NEWEST_FIRST, { fixed, paged: false });
  const reports = source.shown?.rows;
  const query = encodeURIComponent(customerId);
  return (
    <Sheet
      title="Work Reports"
      subtitle={name ?? reports?.[0]?.name}
      onClose={onClose}
      footer={
        <>
          <Button component={Link} to={screens.jobs({ customer_id: query })} variant="default">
            Show as a table
          </Button>
          <Button component={Link} to={screens.add('job', { cusID: query })}>
            Add WR
          </Button>
        </>
      }
    >
      <Loaded query={{ ...source, data: reports }}>
        {(rows) => rows.map((report) => <EarlierReport key={report.id} report={report} />)}
      </Loaded>
      {reports?.length === 0 && (
        <Empty icon={IconHistory} title="No previous work">
          Book the first job with Add WR.
        </Empty>
      )}
    </Sheet>
  );
}
