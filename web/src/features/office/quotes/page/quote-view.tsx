import { Button, Grid, Text } from '@mantine/core';
import type { Quote } from '@pilotlight/sync-protocol/records/quote';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { canBeCancelled } from '@pilotlight/sync-protocol/rules/quotes';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCopy, IconFileTypePdf } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { quotePdf } from '../../../../data/quotes.ts';
import { Fact, Facts } from '../../../../ui/facts.tsx';
import { LineTable } from '../../../../ui/lines/line-table.tsx';
import { Totals } from '../../../../ui/lines/totals.tsx';
import { Page } from '../../../../ui/page.tsx';
import { Section } from '../../../../ui/section.tsx';
import { TextLink } from '../../../../ui/text-link.tsx';
import { MadePdfViewer } from '../../../../ui/viewer/made-pdf-viewer.tsx';
import type { WithPicker } from '../picker.ts';
import { CopyDialog } from './dialogs.tsx';
import { emailQuote } from './email-quote.ts';
import { Standing } from './standing.tsx';

function Details({ quote }: { quote: Quote }): ReactNode {
  const { accountId, sentOn, validUntil, depositPence, revisesId } = quote;
  const home = screens.customer(quote.customerId);
  return (
    <Section title="Details">
      <Facts>
        <Fact label="To" long>
          <TextLink to={accountId === null ? home : screens.account(accountId)}>{quote.payerName}</TextLink>
          {`\n${quote.payerAddress}`}
        </Fact>
        {accountId !== null && (
          <Fact label="Property" long>
            <TextLink to={home}>{quote.property || `Customer ID ${quote.customerId}`}</TextLink>
          </Fact>
        )}
        <Fact label="Type of work">{quote.typeOfWork}</Fact>
        <Fact label="Deposit">{depositPence > 0 ? formatPounds(depositPence) : null}</Fact>
        {sentOn && <Fact label="Sent">{formatDay(sentOn)}</Fact>}
        {validUntil && <Fact label="Valid until">{formatDay(validUntil)}</Fact>}
        <Fact label="Cancellation notice">{canBeCancelled(quote) ? 'Included' : 'Left out'}</Fact>
        {revisesId && (
          <Fact label="Revises">
            <TextLink to={screens.quote(revisesId)}>{quote.revisesNumber}</TextLink>
          </Fact>
        )}
      </Facts>
    </Section>
  );
}

interface QuoteViewProps extends WithPicker {
  quote: Quote;
  onEdit: () => void;
  /** It goes at the top of the page. */
  children: ReactNode;
}

export function QuoteView({ quote, Picker, onEdit, children }: QuoteViewProps): ReactNode {
  const [open, setOpen] = useState<'pdf' | 'copy' | null>(null);
  const close = (): void => setOpen(null);
  const name = quote.number ? `Quote ${quote.number}` : 'Draft quote';
  const isLive = quote.status === 'sent' || quote.status === 'accepted';
  const actions = (
    <>
      <Button variant="default" leftSection={<IconCopy size={18} />} onClick={() => setOpen('copy')}>
        Copy
      </Button>
      <Button variant="default" leftSection={<IconFileTypePdf size={18} />} onClick={() => setOpen('pdf')}>
        {quote.number ? 'View PDF' : 'Preview'}
      </Button>
    </>
  );
  return (
    <Page
      title={name}
      subtitle={<span className="typed">To {quote.payerName}</span>}
      back={screens.quotes()}
      actions={actions}
    >
      {children}
      <Standing quote={quote} onEdit={onEdit} />
      <Grid>
        <Grid.Col span={{ base: 12, md: 8 }}>
          <Section title="The work">
            <Text className="typed">{quote.summary}</Text>
            <LineTable lines={quote.lines} pricing={quote} />
            <Totals lines={quote.lines} chargesVat={quote.chargesVat} />
            <Text size="sm" className="typed">
              {quote.notes}
            </Text>
          </Section>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 4 }}>
          <Details quote={quote} />
        </Grid.Col>
      </Grid>
      {open === 'pdf' && (
        <MadePdfViewer
          title={name}
          load={() => quotePdf(quote.id)}
          onEmail={isLive ? () => emailQuote(quote) : undefined}
          onClose={close}
        />
      )}
      {open === 'copy' && <CopyDialog quote={quote} Picker={Picker} onClose={close} />}
    </Page>
  );
}
