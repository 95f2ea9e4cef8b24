import { Button, Group, Text } from '@mantine/core';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconPlus } from '@tabler/icons-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCustomerReports } from '../../../../data/customer-belongings.ts';
import { Row, Rows } from '../../../../ui/rows.tsx';
import { Section } from '../../../../ui/section.tsx';
import { Loaded } from '../../../../ui/states.tsx';
import { engineerOf, VisitStatusBadge } from '../../../../ui/visit-status.tsx';
import { UrgentBadge, WorkTypeBadge } from '../../../../ui/work-type.tsx';

const SHOWN_AT_FIRST = 5;

function ReportRow({ report, readOnly }: { report: ListedReport; readOnly?: boolean }): ReactNode {
  const id = useId();
  const link = { component: Link, size: 'xs', 'aria-describedby': id };
  const actions = (
    <>
      <Button {...link} to={screens.job(report.id)} variant="light">
        View
      </Button>
      {!readOnly && (
        <Button {...link} to={screens.editJob(report.id)} variant="default">
          Edit
        </Button>
      )}
    </>
  );
  return (
    <Row actions={actions}>
      <Group gap="2px 8px" id={id}>
        <Text fw={600}>{formatSpan({ start: report.dateWorkCarriedOut, end: report.dateWorkEnd })}</Text>
        <WorkTypeBadge type={report.typeOfWork} />
        <VisitStatusBadge status={report.status} />
        {report.urgent && <UrgentBadge />}
      </Group>
      <Text size="sm" lineClamp={2} className="typed" mt={2}>
        {report.workCarriedOut}
      </Text>
      <Text size="sm" c="dimmed" className="typed">
        ID {report.id} · {engineerOf(report)}
      </Text>
    </Row>
  );
}

export function CustomerReports({
  customerId,
  readOnly,
}: {
  customerId: number;
  readOnly?: boolean;
}): ReactNode {
  const reports = useCustomerReports(customerId);
  const [all, setAll] = useState(false);
  const count = reports.data?.length;
  const add = (
    <Button
      component={Link}
      to={screens.add('job', { cusID: customerId })}
      size="xs"
      variant="default"
      leftSection={<IconPlus size={16} />}
      aria-label="Add work report"
    >
      Add
    </Button>
  );
  return (
    <Section title="Work Reports" count={count} actions={!readOnly && add}>
      <Loaded query={reports}>
        {(rows) => (
          <Rows empty={readOnly ? 'None.' : 'No work reports yet. Add one to book a job.'}>
            {(all ? rows : rows.slice(0, SHOWN_AT_FIRST)).map((report) => (
              <ReportRow key={report.id} report={report} readOnly={readOnly} />
            ))}
          </Rows>
        )}
      </Loaded>
      {count !== undefined && count > SHOWN_AT_FIRST && (
        <Button variant="subtle" size="xs" onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${count}`}
        </Button>
      )}
    </Section>
  );
}
