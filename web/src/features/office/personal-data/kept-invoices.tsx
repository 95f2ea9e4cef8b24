import { Alert, Anchor, Text } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { YEARS_DOCUMENTS_ARE_KEPT } from '@pilotlight/sync-protocol/rules/forgetting';
import type { ForgetPreview, KeptPaper } from '@pilotlight/sync-protocol/wire/forgetting';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCurrencyPound } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useToday } from '../../../data/today.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { inPounds, moneyOutstanding } from './wording.ts';

export function MoneyOutstanding({ preview }: { preview: ForgetPreview }): ReactNode {
  const words = moneyOutstanding(preview);
  return (
    words && (
      <Alert color="orange" icon={<IconCurrencyPound />}>
        {words}
      </Alert>
    )
  );
}

function KeptRow({ paper }: { paper: KeptPaper }): ReactNode {
  const { kind, number, date, total, balance, canGoOn } = paper;
  const facts = [
    formatDay(date),
    inPounds(total),
    balance > 0 && `${inPounds(balance)} owed`,
    balance < 0 && `${inPounds(-balance)} in credit`,
  ];
  const isHeldUp = canGoOn <= useToday();
  return (
    <Row>
      <Anchor component={Link} to={screens.invoice(paper.invoice_id)} fw={600}>
        {kind === 'invoice' ? 'Invoice' : 'Credit note'} {number}
      </Anchor>
      <Text size="sm" c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
      <Text size="sm">{isHeldUp ? 'Can go once all is settled' : `Can go on ${formatDay(canGoOn)}`}</Text>
    </Row>
  );
}

export function KeptInvoices({ kept }: { kept: KeptPaper[] }): ReactNode {
  if (kept.length === 0) return null;
  return (
    <Section title="Kept invoices" count={kept.length}>
      <Text size="sm" c="dimmed">
        Each stays as it was issued for {YEARS_DOCUMENTS_ARE_KEPT} years, and after that until it is settled.
      </Text>
      <Rows>
        {kept.map((paper) => (
          <KeptRow key={paper.number} paper={paper} />
        ))}
      </Rows>
    </Section>
  );
}
