import { Button, Stack, Text } from '@mantine/core';
import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconFileTypePdf } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { writeEmail } from '../../../../data/emailing.ts';
import { invoicePdf } from '../../../../data/invoices.ts';
import { useLatestEmail } from '../../../../data/messages.ts';
import { EmailButton, LatestEmail } from '../../../../ui/email-state.tsx';
import { Fact, Facts } from '../../../../ui/facts.tsx';
import { LineTable } from '../../../../ui/lines/line-table.tsx';
import { Totals } from '../../../../ui/lines/totals.tsx';
import { Page } from '../../../../ui/page.tsx';
import { Section } from '../../../../ui/section.tsx';
import { TextLink } from '../../../../ui/text-link.tsx';
import { MadePdfViewer } from '../../../../ui/viewer/made-pdf-viewer.tsx';
import { jobHeadings } from '../job-headings.ts';
import { Owed } from './owed.tsx';
import { Trail } from './trail.tsx';
import classes from '../invoices.module.css';

function Details({ invoice }: { invoice: Invoice }): ReactNode {
  const { customerId, accountId, payerName, payerAddress, property, jobs } = invoice;
  const home = screens.customer(customerId ?? 0);
  return (
    <Section title="Details">
      <Facts>
        <Fact label="Billed to" long>
          <TextLink to={accountId === null ? home : screens.account(accountId)}>{payerName}</TextLink>
          {`\n${payerAddress}`}
        </Fact>
        {accountId !== null && customerId !== null && (
          <Fact label="Property" long>
            <TextLink to={home}>{property || `Customer ID ${customerId}`}</TextLink>
          </Fact>
        )}
        <Fact label="Issued">{formatDay(invoice.date)}</Fact>
        <Fact label="Due">{formatDay(invoice.dueDate)}</Fact>
        {invoice.chasedOn && <Fact label="Last chased">{formatDay(invoice.chasedOn)}</Fact>}
        {invoice.chargesVat && <Fact label="Tax point">{formatDay(invoice.taxPoint)}</Fact>}
        {jobs.length > 0 && (
          <Fact label={jobs.length > 1 ? 'Jobs' : 'Job'} long={jobs.length > 1}>
            {jobs.map(({ workReportId: id }, at) => (
              <span key={id}>
                {at > 0 && ', '}
                <TextLink to={screens.job(id)}>Job {id}</TextLink>
              </span>
            ))}
          </Fact>
        )}
      </Facts>
    </Section>
  );
}

/** `notice` goes at the top of the page. */
export function IssuedInvoice({ invoice, notice }: { invoice: Invoice; notice: ReactNode }): ReactNode {
  const [isViewing, setViewing] = useState(false);
  const kind = invoice.isDeposit ? 'Deposit invoice' : 'Invoice';
  const { id, number, status } = invoice;
  const latest = useLatestEmail('invoice', id);
  const load = (): Promise<Blob> => invoicePdf(id);
  // One that has been cancelled is told of by its credit note.
  const email =
    status === 'credited'
      ? undefined
      : (): void => writeEmail({ title: `Email ${number}`, ask: { kind: 'invoice', id }, load });
  const actions = (
    <>
      {email && <EmailButton onClick={email} />}
      <Button variant="default" leftSection={<IconFileTypePdf size={18} />} onClick={() => setViewing(true)}>
        View PDF
      </Button>
    </>
  );
  return (
    <Page
      title={invoice.number ?? kind}
      subtitle={
        <span className="typed">
          {kind} to {invoice.payerName}
        </span>
      }
      back={screens.money()}
      actions={actions}
    >
      {notice}
      <LatestEmail {...latest} />
      <Owed invoice={invoice} />
      <div className={classes.columns}>
        <Stack>
          <Trail invoice={invoice} />
          <Section title="Lines">
            <LineTable lines={invoice.lines} pricing={invoice} headingOf={jobHeadings(invoice.jobs)} />
            <Totals lines={invoice.lines} chargesVat={invoice.chargesVat} />
            {invoice.notes && (
              <Text size="sm" className="typed">
                {invoice.notes}
              </Text>
            )}
          </Section>
        </Stack>
        <Details invoice={invoice} />
      </div>
      {isViewing && (
        <MadePdfViewer
          title={`${kind} ${invoice.number}`}
          load={load}
          onEmail={email}
          onClose={() => setViewing(false)}
        />
      )}
    </Page>
  );
}
