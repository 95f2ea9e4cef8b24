import { Text } from '@mantine/core';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { slotLabel, visitWhen } from '@pilotlight/sync-protocol/rules/visit-wording';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../../data/jobs.ts';
import { useOwnVisit } from '../../../data/own-visit.ts';
import { useMe } from '../../../data/session.ts';
import { useToday } from '../../../data/today.ts';
import { ContactButtons } from '../../../ui/contact-buttons.tsx';
import { CustomerFacts } from '../../../ui/customer-facts.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { CustomerName } from './customer-card.tsx';
import { DetailsButton } from './details-button.tsx';
import classes from './doorstep.module.css';

function useWhen(job: HeldJob): string {
  const [own, today] = [useOwnVisit(job), useToday()];
  if (!own) return formatSpan({ start: job.report.dateWorkCarriedOut, end: job.report.dateWorkEnd });
  return own.dateStart === today && own.dateEnd === today ? `Today · ${slotLabel(own.slot)}` : visitWhen(own);
}

/** When, who and where, for an engineer. */
export function DoorstepCard({ job }: { job: HeldJob }): ReactNode {
  const { customer } = job.pack;
  const admin = isAdmin(useMe());
  const { status } = useOwnVisit(job) ?? job.report;
  const [open, setOpen] = useState(false);
  const address = oneLineAddress(customer);
  return (
    <section aria-label="Customer" className={classes.card}>
      <div>
        <div className={classes.head}>
          <Text fw={650} size="sm">
            {useWhen(job)}
          </Text>
          {status !== 'booked' && <VisitStatusBadge status={status} />}
        </div>
        <div className={classes.name}>
          <CustomerName customer={customer} />
          <DetailsButton of="customer" open={open} onFold={setOpen} />
        </div>
        <Text c="dimmed" lh={1.35} className="typed">
          {address}
        </Text>
      </div>
      <ContactButtons phone={customer.phone} address={address} />
      {open && (
        <div className={classes.unfolded}>
          <CustomerFacts customer={customer} admin={admin} />
        </div>
      )}
    </section>
  );
}
