import { Badge, Text } from '@mantine/core';
import { oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { JobToInvoice } from '@pilotlight/sync-protocol/wire/follow-up';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { planOf } from '../../../ui/plan.ts';
import { RowLink } from './links.tsx';
import { Quiet } from './money-table.tsx';
import type { Column } from './money-table.tsx';
import classes from './money.module.css';

export const UNCHARGED_WORDS = { plan: 'Covered', 'no-charge': 'No charge' };

const home = (job: JobToInvoice): ReactNode => (
  <>
    <RowLink to={screens.job(job.id)}>{job.name}</RowLink>
    <Quiet>{oneLineAddress(job)}</Quiet>
  </>
);

/** An account's name narrows the list to its jobs, ready to be ticked. */
function payer({ accountId, payerName }: JobToInvoice): ReactNode {
  if (accountId === null) return <Quiet>The customer</Quiet>;
  return <RowLink to={screens.money({ tab: 'to-invoice', account_id: accountId })}>{payerName}</RowLink>;
}

function badges(job: JobToInvoice): ReactNode {
  const plan = planOf(job);
  return (
    <div className={classes.badges}>
      {job.noCharge && <Badge color="gray">{UNCHARGED_WORDS[job.noCharge]}</Badge>}
      {job.invoiceId !== null && <Badge color="gray">On a draft</Badge>}
      {plan && <Badge color="orange">Plan: {plan.name}</Badge>}
      {job.doorstepPence > 0 && (
        <Badge color="green">{formatPounds(job.doorstepPence)} paid on the doorstep</Badge>
      )}
    </div>
  );
}

function priceOfWork({ costOfWorkPence, quotedPence }: JobToInvoice): ReactNode {
  if (quotedPence !== null) return <b>{formatPounds(quotedPence)} quoted</b>;
  return costOfWorkPence > 0 ? <b>{formatPounds(costOfWorkPence)}</b> : <Quiet>No cost yet</Quiet>;
}

const cost = (job: JobToInvoice): ReactNode => (
  <>
    {priceOfWork(job)}
    {job.partsPence > 0 && <Quiet>{`+ ${formatPounds(job.partsPence)} parts`}</Quiet>}
  </>
);

export const JOB_COLUMNS: Column<JobToInvoice>[] = [
  { title: 'Job', cell: home },
  {
    title: 'Work',
    kind: 'short',
    cell: (job) => (
      <>
        {job.typeOfWork}
        <Quiet>{formatDay(job.dateWorkEnd)}</Quiet>
      </>
    ),
  },
  {
    title: 'Billed to',
    cell: (job) => (
      <>
        {payer(job)}
        {badges(job)}
      </>
    ),
  },
  { title: 'Cost', kind: 'amount', cell: cost },
];

export function jobCard(job: JobToInvoice): Record<'main' | 'aside' | 'below', ReactNode> {
  return {
    main: (
      <>
        {home(job)}
        <Quiet>{`${job.typeOfWork} · ${formatDay(job.dateWorkEnd)}`}</Quiet>
        {job.accountId !== null && <Text size="sm">Billed to {payer(job)}</Text>}
      </>
    ),
    aside: cost(job),
    below: badges(job),
  };
}
