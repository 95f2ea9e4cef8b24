import { Button, Group, Text } from '@mantine/core';
import { isSamePayer } from '@pilotlight/sync-protocol/records/invoice';
import type { UnchargedReason } from '@pilotlight/sync-protocol/records/invoice';
import type { JobBilling } from '@pilotlight/sync-protocol/wire/job-billing';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconReceiptPound } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { draftFromJobs, markUncharged, useJobBilling } from '../../../../data/invoices.ts';
import type { HeldJob } from '../../../../data/jobs.ts';
import { ignoreSecondTap, useAction, useStep } from '../../../../ui/action.ts';
import { confirm } from '../../../../ui/notify.ts';
import { planOf } from '../../../../ui/plan.ts';
import { Row, Rows } from '../../../../ui/rows.tsx';
import { Section } from '../../../../ui/section.tsx';
import { ErrorNote } from '../../../../ui/states.tsx';
import { counted } from '../../../../ui/wording.ts';
import { CardState } from './card-state.tsx';
import { InvoiceRow } from './invoice-row.tsx';
import classes from '../invoices.module.css';

const UNCHARGED: Record<UnchargedReason, string> = {
  plan: 'Covered by their plan',
  'no-charge': 'Not charged for',
};

function Billing({ job, billing }: { job: HeldJob; billing: JobBilling }): ReactNode {
  const { id, status } = job.report;
  const { invoices, invoicedElsewhere, uncharged } = billing;
  const occupant = { customerId: job.report.customerId, accountId: null };
  const navigate = useNavigate();
  const finals = invoices.filter(({ stands, isDeposit }) => stands && !isDeposit);
  const charged = finals.find(({ number }) => number)?.number ?? invoicedElsewhere;
  const hasDraft = finals.some(({ number }) => !number);
  const isWaiting = !charged && !hasDraft && !uncharged;
  const plan = planOf({ serviceCarePayFreq: '', serviceCarePaymentPence: 0, ...job.pack.customer });

  const mark = useStep((reason: UnchargedReason | null) => markUncharged(id, reason));
  const start = useAction(async () => {
    const message = `This job is invoiced already (${charged}). A second invoice charges for it once more.`;
    if (charged && !(await confirm({ title: 'Invoice it again?', message, confirm: 'Invoice again' })))
      return;
    const draft = await draftFromJobs([id], charged !== '');
    ignoreSecondTap();
    await navigate(screens.invoice(draft.id));
  });
  const marking = (reason: UnchargedReason | null, label: string): ReactNode => (
    <Button variant="default" aria-disabled={mark.busy} onClick={() => mark.run(reason)}>
      {label}
    </Button>
  );

  return (
    <>
      <Rows>
        {[
          ...invoices.map((invoice) => (
            <InvoiceRow
              key={invoice.id}
              invoice={invoice}
              notes={[
                !isSamePayer(invoice, occupant) && `Billed to ${invoice.payerName}`,
                invoice.otherJobs > 0 && `With ${counted(invoice.otherJobs, 'other job')}`,
                invoice.otherJobs > 0 && !invoice.stands && 'This job has been credited',
              ]}
            />
          )),
          invoicedElsewhere && (
            <Row key="elsewhere">
              <Text className="typed">
                Invoiced elsewhere, as <b>{invoicedElsewhere}</b>
              </Text>
            </Row>
          ),
        ].filter(Boolean)}
      </Rows>
      {uncharged && (
        <Group justify="space-between" gap="xs">
          <Text fw={600}>{UNCHARGED[uncharged]}</Text>
          {marking(null, 'Undo')}
        </Group>
      )}
      {isWaiting && (
        <Group gap="xs" className={classes.actions}>
          <Button
            variant={status === 'done' ? 'filled' : 'default'}
            leftSection={<IconReceiptPound size={18} />}
            loading={start.busy}
            onClick={() => start.run()}
          >
            {status === 'done' ? 'Invoice' : 'Invoice early'}
          </Button>
          {plan && marking('plan', 'Mark as covered')}
          {marking('no-charge', 'No charge')}
        </Group>
      )}
      {charged && !hasDraft && (
        <Button variant="subtle" size="xs" ml="auto" onClick={() => start.run()}>
          Invoice again
        </Button>
      )}
      <ErrorNote>{start.error ?? mark.error}</ErrorNote>
    </>
  );
}

export function JobMoney({ job }: { job: HeldJob }): ReactNode {
  const { data, error, refetch } = useJobBilling(job.report.id);
  return (
    <Section title="Money">
      <CardState isLoaded={data !== undefined} error={error} refetch={refetch} />
      {data && <Billing job={job} billing={data} />}
    </Section>
  );
}
