import { Text } from '@mantine/core';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import type { ReactNode } from 'react';
import { confirmationOf, writeEmail } from '../../../data/emailing.ts';
import { onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useLatestEmail } from '../../../data/messages.ts';
import { useToday } from '../../../data/today.ts';
import { EmailButton, LatestEmail } from '../../../ui/email-state.tsx';
import { Section } from '../../../ui/section.tsx';

/** It shows while a visit is to come, and afterwards if a confirmation was emailed. */
export function BookingEmail({ job }: { job: HeldJob }): ReactNode {
  const { id, status, dateWorkEnd } = job.report;
  const today = useToday();
  const latest = useLatestEmail('booking', id);
  const visits = onJob(job, job.pack.visits);
  const isToCome = (visits.length > 0 ? visits : [{ status, dateEnd: dateWorkEnd }]).some(
    (visit) => UNFINISHED.includes(visit.status) && visit.dateEnd >= today,
  );
  if (!isToCome && !latest.message) return null;
  const button = isToCome && (
    <EmailButton size="xs" aria-label="Email a confirmation" onClick={() => writeEmail(confirmationOf(id))} />
  );
  return (
    <Section title="Confirmation" actions={button}>
      <LatestEmail {...latest} />
      {latest.message?.isOutdated && (
        <Text size="sm">
          {isToCome
            ? 'The visit has changed since they were told. Email them again.'
            : 'They were told of a visit that is now off. Let them know.'}
        </Text>
      )}
    </Section>
  );
}
