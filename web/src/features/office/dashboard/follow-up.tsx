import { Anchor, Badge, Button, Text } from '@mantine/core';
import type { Part } from '@pilotlight/sync-protocol/records/part';
import { partLineLabel } from '@pilotlight/sync-protocol/records/part-use';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { FlaggedUse, WantedPart } from '@pilotlight/sync-protocol/wire/follow-up';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { acknowledgeUse, markOrdered } from '../../../data/follow-up.ts';
import { useAction } from '../../../ui/action.ts';
import { notifyFailure } from '../../../ui/notify.ts';
import { Row } from '../../../ui/rows.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { WaitingList } from './waiting-list.tsx';

interface EntryProps {
  title: string;
  to: string;
  facts: (string | false)[];
  children: ReactNode;
}

function Entry({ title, to, facts, children }: EntryProps): ReactNode {
  return (
    <Row actions={children}>
      <Anchor component={Link} to={to} fw={600} className="typed">
        {title}
      </Anchor>
      <Text size="sm" c="dimmed" className="typed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
    </Row>
  );
}

function Settle({ act, children }: { act: () => Promise<unknown>; children: string }): ReactNode {
  const { run, busy } = useAction(() => act().catch(notifyFailure));
  return (
    <Button variant="default" size="xs" loading={busy} onClick={() => run()}>
      {children}
    </Button>
  );
}

function toRebook(job: ListedReport): ReactNode {
  return (
    <Entry
      key={job.id}
      title={job.name}
      to={screens.job(job.id)}
      facts={[job.typeOfWork, formatDay(job.dateWorkCarriedOut), job.engineer]}
    >
      <VisitStatusBadge status={job.status} />
    </Entry>
  );
}

function toInvoice(job: ListedReport): ReactNode {
  return (
    <Entry
      key={job.id}
      title={job.name}
      to={screens.job(job.id)}
      facts={[formatPounds(job.costOfWorkPence), job.typeOfWork, formatDay(job.dateWorkEnd)]}
    >
      <Button component={Link} to={screens.editJob(job.id)} variant="default" size="xs">
        Add invoice number
      </Button>
    </Entry>
  );
}

function toOrder(order: WantedPart): ReactNode {
  return (
    <Entry
      key={order.id}
      title={partLineLabel(order)}
      to={screens.job(order.workReportId)}
      facts={[`For ${order.customerName}`, order.authorName]}
    >
      <Settle act={() => markOrdered(order.id)}>Mark ordered</Settle>
    </Entry>
  );
}

function lowStock({ id, part, partNumber, stock, reorderLevel }: Part): ReactNode {
  return (
    <Entry
      key={id}
      title={part}
      to={screens.inventory({ search: partNumber || part })}
      facts={[partNumber, `Reorder level ${reorderLevel}`]}
    >
      <Badge color={stock > 0 ? 'orange' : 'red'} size="lg" px={8}>
        {stock} in stock
      </Badge>
    </Entry>
  );
}

function flaggedUse(use: FlaggedUse): ReactNode {
  const late = use.flag === 'after-count';
  const facts = [
    late ? 'Arrived after a stock count, so not taken off' : 'Took the stock below zero',
    use.stock !== null && `${use.stock} in stock now`,
    [use.authorName, formatDay(use.usedOn)].filter(Boolean).join(', '),
  ];
  return (
    <Entry key={use.id} title={partLineLabel(use)} to={screens.job(use.workReportId)} facts={facts}>
      {late && use.stock !== null && <Settle act={() => acknowledgeUse(use.id, true)}>Take it off</Settle>}
      <Settle act={() => acknowledgeUse(use.id, false)}>Acknowledge</Settle>
    </Entry>
  );
}

export function FollowUp(): ReactNode {
  return (
    <>
      <WaitingList title="To book again" list="toRebook">
        {toRebook}
      </WaitingList>
      <WaitingList title="To invoice" list="toInvoice">
        {toInvoice}
      </WaitingList>
      <WaitingList title="Parts to order" list="toOrder">
        {toOrder}
      </WaitingList>
      <WaitingList title="Low stock" list="lowStock">
        {lowStock}
      </WaitingList>
      <WaitingList title="Stock to check" list="flaggedUses">
        {flaggedUse}
      </WaitingList>
    </>
  );
}
