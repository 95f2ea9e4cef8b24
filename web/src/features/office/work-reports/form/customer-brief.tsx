import { Anchor, Text } from '@mantine/core';
import { applianceAndPlace } from '@pilotlight/sync-protocol/records/appliance';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { VISIT_STATUS_LABELS, visitWhen } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useOpenJobs, useVisitsOf } from '../../../../data/customer-belongings.ts';
import { useCustomer } from '../../../../data/customer-record.ts';
import { useAppliances } from '../../../../data/due.ts';
import { planOf } from '../../../../ui/plan.ts';
import classes from './customer-brief.module.css';

const MOST_LISTED = 3;

function More({ than, of }: { than: number; of: number }): ReactNode {
  return of > than && <div>and {of - than} more</div>;
}

/** It is dated by the visit that is to come, since a return leaves the job's own date behind. */
function OpenJob({ job }: { job: ListedReport }): ReactNode {
  const visits = useVisitsOf(job.id).data;
  const next = visits
    ?.filter(({ status }) => UNFINISHED.includes(status))
    .toSorted((a, b) => a.dateStart.localeCompare(b.dateStart))[0];
  const when = next ? visitWhen(next) : visits && formatDay(job.dateWorkCarriedOut, 'ccc d MMM');
  const state = visits?.length === 0 ? 'Unassigned' : VISIT_STATUS_LABELS[job.status];
  return (
    <Text inherit lineClamp={2}>
      <Anchor component={Link} to={screens.job(job.id)} inherit fw={600} underline="always">
        {[job.typeOfWork, when].filter(Boolean).join(', ')}
      </Anchor>{' '}
      {[state, next?.name, job.workCarriedOut].filter(Boolean).join(' · ')}
    </Text>
  );
}

/** What to know of a caller before booking: whether it is covered, what they have, and whether it is booked already. */
export function CustomerBrief({ customerId }: { customerId: number }): ReactNode {
  const customer = useCustomer(customerId).data;
  const appliances = useAppliances(customerId).filter(({ removed }) => !removed);
  const open = useOpenJobs(customerId).data;
  if (!customer || !open) return null;
  const plan = planOf(customer);
  return (
    <dl className={classes.brief} aria-label="About this customer">
      <dt>Plan</dt>
      <dd>
        {plan ? [plan.name, plan.terms].filter(Boolean).join(' · ') : 'None'}
        {!customer.currentCustomer && ' (not a current customer)'}
      </dd>
      <dt>Appliances</dt>
      <dd>
        {appliances.length === 0 && 'None recorded'}
        {appliances.slice(0, MOST_LISTED).map((appliance) => (
          <div key={appliance.id}>{applianceAndPlace(appliance)}</div>
        ))}
        <More than={MOST_LISTED} of={appliances.length} />
      </dd>
      <dt>Open jobs</dt>
      <dd>
        {open.total === 0 && 'None'}
        {open.rows.slice(0, MOST_LISTED).map((job) => (
          <OpenJob key={job.id} job={job} />
        ))}
        <More than={MOST_LISTED} of={open.total} />
      </dd>
    </dl>
  );
}
