import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import type { Part } from '@pilotlight/sync-protocol/records/part';
import { partLineLabel } from '@pilotlight/sync-protocol/records/part-use';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type {
  FlaggedUse,
  JobToInvoice,
  JobToRebook,
  WantedPart,
} from '@pilotlight/sync-protocol/wire/follow-up';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { acknowledgeUse, dismissSetback, markOrdered } from '../../../data/follow-up.ts';
import { draftFromJobs } from '../../../data/invoices.ts';
import { confirm, notifyFailure } from '../../../ui/notify.ts';
import { planOf } from '../../../ui/plan.ts';
import { ReturnNoteLine } from '../../../ui/return-note-line.tsx';
import { Row } from '../../../ui/rows.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { ReturnDialog } from './return-dialog.tsx';
import { Settle } from './settle.tsx';
import { WaitingList } from './waiting-list.tsx';

interface EntryProps {
  title: string;
  to: string;
  badge?: ReactNode;
  facts: (string | false)[];
  note?: ReactNode;
  children: ReactNode;
}

function Entry({ title, to, badge, facts, note, children }: EntryProps): ReactNode {
  return (
    <Row actions={children}>
      <Group gap="2px 8px">
        <Anchor component={Link} to={to} fw={600} className="typed">
          {title}
        </Anchor>
        {badge}
      </Group>
      <Text size="sm" c="dimmed" className="typed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
      {note}
    </Row>
  );
}

function ToRebook({ job }: { job: JobToRebook }): ReactNode {
  const [booking, setBooking] = useState(false);
  const dismiss = async (): Promise<void> => {
    const message = `No return will be booked for ${job.name}. The job keeps its status, and is listed here again if another visit comes to nothing.`;
    if (await confirm({ message, confirm: 'Dismiss' })) await dismissSetback(job.id);
  };
  return (
    <Entry
      title={job.name}
      to={screens.job(job.id)}
      badge={<VisitStatusBadge status={job.status} />}
      facts={[job.typeOfWork, formatDay(job.dateWorkCarriedOut), job.engineer]}
      note={<ReturnNoteLine note={job} />}
    >
      <Button variant="light" size="xs" onClick={() => setBooking(true)}>
        Book
      </Button>
      <Button variant="default" size="xs" onClick={() => void dismiss().catch(notifyFailure)}>
        Dismiss
      </Button>
      {booking && <ReturnDialog job={job} onClose={() => setBooking(false)} />}
    </Entry>
  );
}

function ToInvoice({ job }: { job: JobToInvoice }): ReactNode {
  const navigate = useNavigate();
  const { costOfWorkPence, quotedPence, doorstepPence, invoiceId } = job;
  const cost = costOfWorkPence > 0 ? formatPounds(costOfWorkPence) : 'No cost yet';
  const plan = planOf(job);
  const facts = [
    quotedPence === null ? cost : `${formatPounds(quotedPence)} quoted`,
    job.typeOfWork,
    formatDay(job.dateWorkEnd),
    job.accountId !== null && `Billed to ${job.payerName}`,
    plan !== null && `Plan: ${plan.name}`,
    doorstepPence > 0 && `${formatPounds(doorstepPence)} paid on the doorstep`,
  ];
  const open = async (): Promise<void> =>
    navigate(screens.invoice(invoiceId ?? (await draftFromJobs([job.id])).id));
  return (
    <Entry title={job.name} to={screens.job(job.id)} facts={facts}>
      {invoiceId === null && (
        <Button component={Link} to={screens.editJob(job.id)} variant="default" size="xs">
          Add invoice number
        </Button>
      )}
      <Settle act={open}>{invoiceId === null ? 'Invoice' : 'Open draft'}</Settle>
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

export function JobsToRebook(): ReactNode {
  return (
    <WaitingList title="To book again" list="toRebook">
      {(job) => <ToRebook key={job.id} job={job} />}
    </WaitingList>
  );
}

export function JobsToInvoice(): ReactNode {
  return (
    <WaitingList
      title="To invoice"
      list="toInvoice"
      actions={
        <Button component={Link} to={screens.money()} variant="subtle" size="xs">
          Open Money
        </Button>
      }
    >
      {(job) => <ToInvoice key={job.id} job={job} />}
    </WaitingList>
  );
}

export function PartLists(): ReactNode {
  return (
    <>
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
