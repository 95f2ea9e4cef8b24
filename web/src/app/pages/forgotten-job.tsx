import { Alert, Anchor, Button, Group, Stack } from '@mantine/core';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { VISIT_STATUS_LABELS } from '@pilotlight/sync-protocol/rules/visit-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconEraser } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { onJob } from '../../data/jobs.ts';
import type { HeldJob } from '../../data/jobs.ts';
import { useOwnVisit } from '../../data/own-visit.ts';
import { useMe } from '../../data/session.ts';
import { PaymentsTaken } from '../../features/shared/doorstep-payments/payments-taken.tsx';
import { RecordFacts } from '../../features/shared/job/job-facts.tsx';
import { PartsUsed } from '../../features/shared/parts-used/parts-used.tsx';
import { useSetStatus } from '../../features/shared/visits/set-status.ts';
import { Facts } from '../../ui/facts.tsx';
import { notifyFailure } from '../../ui/notify.ts';
import { Section } from '../../ui/section.tsx';
import { VisitStatusBadge } from '../../ui/visit-status.tsx';

/** A visit that was begun stays on Home until it is ended. */
function EndVisit({ job, visit }: { job: HeldJob; visit: Visit }): ReactNode {
  const setStatus = useSetStatus(job, visit);
  return (
    <Section title="End your visit">
      <Group gap="xs" grow>
        {(['no-access', 'done'] as const).map((status) => (
          <Button key={status} variant="default" onClick={() => void setStatus(status).catch(notifyFailure)}>
            {VISIT_STATUS_LABELS[status]}
          </Button>
        ))}
      </Group>
    </Section>
  );
}

/** The figures that are left of a job once its customer has been forgotten. */
export function ForgottenJob({ job }: { job: HeldJob }): ReactNode {
  const admin = isAdmin(useMe());
  const own = useOwnVisit(job);
  return (
    <Stack maw={720}>
      <Alert color="gray" icon={<IconEraser />} title="This customer has been forgotten">
        Their details have been erased, with all that was written on this job. Nothing can be added to it.{' '}
        {admin && (
          <Anchor component={Link} to={screens.customer(job.pack.customer.id)} inherit underline="always">
            See what is kept
          </Anchor>
        )}
      </Alert>
      {own && UNFINISHED.includes(own.status) && <EndVisit job={job} visit={own} />}
      <Section title="The job" actions={<VisitStatusBadge status={job.report.status} />}>
        <Facts>
          <RecordFacts job={job} />
        </Facts>
      </Section>
      {onJob(job, job.pack.partUses).length > 0 && <PartsUsed job={job} mayWrite={false} />}
      {onJob(job, job.pack.doorstepPayments).length > 0 && <PaymentsTaken job={job} />}
    </Stack>
  );
}
