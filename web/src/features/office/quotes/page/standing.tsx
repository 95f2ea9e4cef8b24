import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { ButtonProps } from '@mantine/core';
import type { Quote, QuoteStatus } from '@pilotlight/sync-protocol/records/quote';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { canBeCancelled, WAY_WORDS } from '@pilotlight/sync-protocol/rules/quotes';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLatestEmail } from '../../../../data/messages.ts';
import { useToday } from '../../../../data/today.ts';
import { LatestEmail } from '../../../../ui/email-state.tsx';
import { Fact, Facts } from '../../../../ui/facts.tsx';
import { ErrorNote } from '../../../../ui/states.tsx';
import { TextLink } from '../../../../ui/text-link.tsx';
import { Warnings } from '../../../../ui/warnings.tsx';
import { StatusBadge } from '../status-badge.tsx';
import { earlyStartWarnings, standing } from '../wording.ts';
import { AcceptDialog } from './accept-dialog.tsx';
import { DeclineDialog, ExtendDialog } from './dialogs.tsx';
import { useSteps } from './use-steps.ts';
import type { Step } from './use-steps.ts';
import classes from '../quotes.module.css';

const DIALOGS = { accept: AcceptDialog, decline: DeclineDialog, extend: ExtendDialog };

function Acceptance({ quote }: { quote: Quote }): ReactNode {
  const { acceptedBy, acceptedHow, workReportId, jobDate, invoices } = quote;
  const today = useToday();
  return (
    <>
      <Facts>
        <Fact label="Accepted by">{`${acceptedBy}\n${acceptedHow && WAY_WORDS[acceptedHow]}`}</Fact>
        {canBeCancelled(quote) && (
          <Fact label="Early start">{quote.earlyStart ? 'Asked for' : 'Not asked for'}</Fact>
        )}
        <Fact label="Job">
          <TextLink to={screens.job(workReportId ?? 0)}>Job {workReportId}</TextLink>
          {`\n${formatDay(jobDate)}`}
        </Fact>
        {invoices.map(({ id, number, isDeposit }) => (
          <Fact key={id} label={isDeposit ? 'Deposit invoice' : 'Invoice'}>
            <TextLink to={screens.invoice(id)}>{number ?? 'Draft'}</TextLink>
          </Fact>
        ))}
      </Facts>
      <Warnings of={earlyStartWarnings(quote, today)} />
    </>
  );
}

function Remarks({
  quote: { status, workReportId, revisionId, declineReason },
}: {
  quote: Quote;
}): ReactNode {
  return (
    <>
      {declineReason && <Text className="typed">Why: {declineReason}</Text>}
      {workReportId && (
        <Text size="sm">
          <TextLink to={screens.job(workReportId)}>Job {workReportId}</TextLink> was kept from an acceptance
          that was undone. Accepting again uses it. Otherwise, check that nobody is still booked to go.
        </Text>
      )}
      {revisionId && status !== 'replaced' && (
        <Text size="sm">
          <TextLink to={screens.quote(revisionId)}>A revision</TextLink> is being written. This quote stands
          until that is sent.
        </Text>
      )}
    </>
  );
}

/** Where a quote has got to, and what can be done next. */
export function Standing({ quote, onEdit }: { quote: Quote; onEdit: () => void }): ReactNode {
  const today = useToday();
  const steps = useSteps(quote);
  const latest = useLatestEmail('quote', quote.id);
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const Dialog = open && DIALOGS[open];
  const button = (
    label: string,
    onClick: () => void,
    look: ButtonProps = { variant: 'default' },
  ): ReactNode => (
    <Button key={label} {...look} aria-disabled={steps.busy} onClick={onClick}>
      {label}
    </Button>
  );
  const step = (label: string, name: Step, look?: ButtonProps): ReactNode =>
    button(label, () => steps.run(name), look);
  const accept = (look?: ButtonProps): ReactNode => button('Accept', () => setOpen('accept'), look);
  const revise = step('Revise', 'revise');
  const email = step('Email', 'email');
  const unanswered = [
    accept({}),
    button('Decline', () => setOpen('decline')),
    revise,
    button('Extend', () => setOpen('extend')),
  ];
  const undoing = { variant: 'subtle', color: 'red' };
  const buttons: Record<QuoteStatus, ReactNode[]> = {
    draft: [
      step('Email', 'email', {}),
      step('Mark as sent', 'send'),
      button('Edit', onEdit),
      step('Discard', 'discard', undoing),
    ],
    sent: [...unanswered, email],
    expired: unanswered,
    declined: [accept(), revise, step('Undo decline', 'reopen')],
    accepted: [
      quote.depositPence > 0 && quote.invoices.length === 0 && step('Issue deposit invoice', 'deposit', {}),
      canBeCancelled(quote) &&
        step(quote.earlyStart ? 'Withdraw early start' : 'Record early start', 'earlyStart'),
      email,
      step('Undo acceptance', 'unaccept', undoing),
    ],
    replaced: [
      <Button key="revision" component={Link} to={screens.quote(quote.revisionId ?? 0)}>
        Open its revision
      </Button>,
    ],
  };
  return (
    <Paper component="section" aria-label="Where it stands" withBorder p="md">
      <Stack gap="sm">
        <Group justify="space-between">
          <div>
            <Group gap="xs">
              <span className={classes.total}>{formatPounds(quote.totalPence)}</span>
              <StatusBadge status={quote.status} />
            </Group>
            <Text size="sm" c="dimmed">
              {standing(quote) || 'It has no number until it is emailed or marked as sent'}
            </Text>
          </div>
          <Group gap="xs" className={classes.steps}>
            {buttons[quote.status]}
          </Group>
        </Group>
        <LatestEmail {...latest} />
        <ErrorNote>{steps.error}</ErrorNote>
        {quote.status === 'accepted' ? <Acceptance quote={quote} /> : <Remarks quote={quote} />}
      </Stack>
      {Dialog && <Dialog quote={quote} today={today} onClose={() => setOpen(null)} />}
    </Paper>
  );
}
