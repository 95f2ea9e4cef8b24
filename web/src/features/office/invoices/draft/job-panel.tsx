import { Alert, Button, Paper, Stack, Text, Title } from '@mantine/core';
import { moneyTakenLabel } from '@pilotlight/sync-protocol/records/doorstep-payment';
import type { InvoicedJob } from '@pilotlight/sync-protocol/records/invoice';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { timeOnSiteLabel } from '@pilotlight/sync-protocol/rules/time-on-site';
import { sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { JobsInvoiceSummary, JobToPrice } from '@pilotlight/sync-protocol/wire/job-billing';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Clamped } from '../../../../ui/clamped.tsx';
import { Fact, Facts } from '../../../../ui/facts.tsx';
import { planOf } from '../../../../ui/plan.ts';
import { TextLink } from '../../../../ui/text-link.tsx';

function depositInWords({ number, totalPence, balancePence }: JobsInvoiceSummary): string {
  const total = formatPounds(totalPence);
  if (!number) return `${total}. It comes off only once it is issued.`;
  return balancePence > 0
    ? `${total}, with ${formatPounds(balancePence)} still owed on it.`
    : `${total}, with nothing owed.`;
}

function Caution({
  action,
  onAct,
  children,
}: {
  action: string;
  onAct: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Alert color="orange" p="sm" className="typed">
      <div>{children}</div>
      <Button variant="default" size="xs" mt="xs" onClick={onAct}>
        {action}
      </Button>
    </Alert>
  );
}

interface JobPanelProps {
  job: InvoicedJob & JobToPrice;
  isDeposit: boolean;
  overQuotePence: number;
  onKeepToQuote: () => void;
  onCover: () => void;
}

/** What bears on one job's price, beside its lines. */
export function JobPanel({
  job,
  isDeposit,
  overQuotePence,
  onKeepToQuote,
  onCover,
}: JobPanelProps): ReactNode {
  const { workReportId: id, address, date, orderNumber, engineersWords, waiting, deposits } = job;
  const plan = !isDeposit && planOf(job);
  return (
    <Paper component="section" aria-label={`Job ${id}`} withBorder p="md">
      <Stack gap="sm">
        <div>
          <Title order={2}>
            <TextLink to={screens.job(id)}>Job {id}</TextLink>
          </Title>
          <Text size="sm" c="dimmed" className="typed">
            {[formatDay(date), address, orderNumber && `Order ${orderNumber}`].filter(Boolean).join(' · ')}
          </Text>
        </div>
        {overQuotePence > 0 && (
          <Caution action="Keep to the quote" onAct={onKeepToQuote}>
            This job comes to {formatPounds(overQuotePence)} more than its quote. Keeping to that takes off
            the parts and anything else that was added.
          </Caution>
        )}
        {plan && (
          <Caution action="Mark as covered" onAct={onCover}>
            This customer is on a service-care plan ({[plan.name, plan.terms].filter(Boolean).join(', ')}),
            which may cover this job.
          </Caution>
        )}
        <Facts>
          <Fact label="Time on site" long>
            {timeOnSiteLabel(job)}
          </Fact>
          <Fact label="On the job now" long>
            {job.costOfWorkPence > 0 ? `${formatPounds(job.costOfWorkPence)} cost` : 'No cost'}
            {job.partsPence > 0 && `, and ${formatPounds(job.partsPence)} of parts`}
          </Fact>
          {job.quotes.map((quote) => (
            <Fact key={quote.id} label="Quoted" long>
              {formatPounds(sumOf(quote.lines).totalPence)} on{' '}
              <TextLink to={screens.quote(quote.id)}>{quote.number}</TextLink>
            </Fact>
          ))}
          {waiting.length > 0 && (
            <Fact label="Paid on the doorstep" long>
              {waiting.map(moneyTakenLabel).join('\n')}
              <Text size="sm" c="dimmed">
                It is set against {isDeposit ? 'the final invoice' : 'this invoice when it is issued'}.
              </Text>
            </Fact>
          )}
          {deposits.map((deposit) => (
            <Fact key={deposit.id} label="Deposit" long>
              <TextLink to={screens.invoice(deposit.id)}>{deposit.number ?? 'A draft'}</TextLink> for{' '}
              {depositInWords(deposit)}
            </Fact>
          ))}
          <Fact label="Engineer's words" long>
            {engineersWords && (
              <Clamped lines={6} name={`the engineer's words on job ${id}`}>
                {engineersWords}
              </Clamped>
            )}
          </Fact>
        </Facts>
      </Stack>
    </Paper>
  );
}
