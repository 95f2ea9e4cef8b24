import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../../data/jobs.ts';
import { Fact, Facts } from '../../../ui/facts.tsx';
import { Section } from '../../../ui/section.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { UrgentBadge } from '../../../ui/work-type.tsx';
import { JobNotes } from './job-facts.tsx';

/** The number, work and status, which is what a caller asks about. */
export function JobSummary({ job }: { job: HeldJob }): ReactNode {
  const { id, typeOfWork, workCarriedOut, urgent, status } = job.report;
  const badges = (
    <>
      {urgent && <UrgentBadge />}
      <VisitStatusBadge status={status} />
    </>
  );
  return (
    <Section title={`Job ${id} · ${typeOfWork}`} actions={badges}>
      <Facts>
        <Fact label="Work Carried Out" long>
          {workCarriedOut && (
            <Text span size="lg" fw={550}>
              {workCarriedOut}
            </Text>
          )}
        </Fact>
        <JobNotes job={job} />
      </Facts>
    </Section>
  );
}
