import { NativeSelect, Text } from '@mantine/core';
import { VISIT_STATUSES } from '@pilotlight/sync-protocol/records/visit';
import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { returnInWords } from '@pilotlight/sync-protocol/rules/return-note';
import { visitWhen } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ReactNode } from 'react';
import { onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useOwnVisit } from '../../../data/own-visit.ts';
import { useMe } from '../../../data/session.ts';
import { useDelivery } from '../../../data/sync.ts';
import { useNameOf } from '../../../data/view.ts';
import { DeliveryMark } from '../../../ui/delivery-mark.tsx';
import { notifyFailure } from '../../../ui/notify.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { VISIT_STATUS_LABELS, VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { OwnVisit } from './own-visit.tsx';
import { useSetStatus } from './set-status.ts';

const CHOICES = VISIT_STATUSES.filter((status) => status !== 'cancelled').map((value) => ({
  value,
  label: VISIT_STATUS_LABELS[value],
}));

/** A colleague's visit is for reading. Another of the engineer's own can still be put right. */
function OtherVisit({ job, visit }: { job: HeldJob; visit: Visit }): ReactNode {
  const me = useMe();
  const name = useNameOf()(visit.userId);
  const delivery = useDelivery()(visit.uid);
  const setStatus = useSetStatus(job, visit);
  const returnNote = returnInWords(visit);
  const maySet = visit.userId === me.id && visit.status !== 'cancelled';
  const status = maySet ? (
    <NativeSelect
      aria-label={`Status of ${name}'s visit, ${visitWhen(visit)}`}
      data={CHOICES}
      value={visit.status}
      onChange={(event) => void setStatus(event.currentTarget.value as VisitStatus).catch(notifyFailure)}
    />
  ) : (
    <VisitStatusBadge status={visit.status} />
  );
  return (
    <Row actions={status}>
      <Text fw={600} className="typed">
        {name}
      </Text>
      <Text size="sm" c="dimmed">
        {visitWhen(visit)}
      </Text>
      {returnNote && (
        <Text size="sm" className="typed">
          {returnNote}
        </Text>
      )}
      {delivery !== 'sent' && <DeliveryMark delivery={delivery} />}
    </Row>
  );
}

/** For an engineer. The office sets statuses where it assigns engineers. */
export function JobStatus({ job, underThumb }: { job: HeldJob; underThumb?: boolean }): ReactNode {
  const me = useMe();
  const deliveryOf = useDelivery();
  const visits = onJob(job, job.pack.visits);
  const own = useOwnVisit(job);
  const others = (isAdmin(me) ? [] : visits.filter((visit) => visit !== own)).map((visit) => (
    <OtherVisit key={visit.uid} job={job} visit={visit} />
  ));
  if (!own && isAdmin(me)) return null;
  if (!own)
    return (
      <Section title="Status" actions={<VisitStatusBadge status={job.report.status} />}>
        <Text size="sm" c="dimmed">
          You are not on this job.
        </Text>
        <Rows>{others}</Rows>
      </Section>
    );

  const delivery = deliveryOf(own.uid);
  const marks = (
    <>
      {(delivery !== 'sent' || own.status !== 'booked') && <DeliveryMark delivery={delivery} />}
      <output>
        <VisitStatusBadge status={own.status} />
      </output>
    </>
  );
  return (
    <Section title="Status" actions={marks}>
      {visits.length > 1 && <Text size="sm">Your visit: {visitWhen(own)}</Text>}
      <OwnVisit job={{ ...job, visit: own }} underThumb={underThumb} />
      <Rows>{others}</Rows>
    </Section>
  );
}
