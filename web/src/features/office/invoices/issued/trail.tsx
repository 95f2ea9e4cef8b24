import { Button, Text } from '@mantine/core';
import type { CreditNote, Invoice } from '@pilotlight/sync-protocol/records/invoice';
import type { Payment } from '@pilotlight/sync-protocol/records/payment';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { METHOD_WORDS, PAYMENT_WORDS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { Fragment, useState } from 'react';
import type { ReactNode } from 'react';
import { writeEmail } from '../../../../data/emailing.ts';
import { creditNotePdf } from '../../../../data/invoices.ts';
import { useLatestEmail } from '../../../../data/messages.ts';
import { LatestEmail } from '../../../../ui/email-state.tsx';
import { Row, Rows } from '../../../../ui/rows.tsx';
import { Section } from '../../../../ui/section.tsx';
import { TextLink } from '../../../../ui/text-link.tsx';
import { MadePdfViewer } from '../../../../ui/viewer/made-pdf-viewer.tsx';
import { ReverseDialog } from './ledger-dialogs.tsx';

function Small({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="sm" c="dimmed" className="typed">
      {children}
    </Text>
  );
}

interface PaymentRowProps {
  payment: Payment;
  invoiceId: number;
  onReverse: () => void;
}

function PaymentRow({ payment, invoiceId, onReverse }: PaymentRowProps): ReactNode {
  const { kind, date, method, note, allocations, reversedOn, reversalReason } = payment;
  const sharePence = allocations.find((share) => share.invoiceId === invoiceId)?.amountPence ?? 0;
  const others = allocations.filter((share) => share.invoiceId !== invoiceId);
  const title = `${PAYMENT_WORDS[kind]} ${formatPounds(Math.abs(sharePence))}`;
  const direction = sharePence > 0 ? 'From' : 'To';
  const reverse = !reversedOn && (
    <Button size="xs" variant="default" aria-label={`Reverse ${title}`} onClick={onReverse}>
      Reverse
    </Button>
  );
  return (
    <Row actions={reverse}>
      <Text fw={600} td={reversedOn ? 'line-through' : undefined}>
        {title}
      </Text>
      <Small>{[formatDay(date), method && METHOD_WORDS[method], note].filter(Boolean).join(' · ')}</Small>
      {others.length > 0 && (
        <Small>
          {kind === 'moved-credit' ? direction : `Part of ${formatPounds(payment.amountPence)}, with`}
          {others.map((other, at) => (
            <Fragment key={other.invoiceId}>
              {at > 0 ? ', ' : ' '}
              <TextLink to={screens.invoice(other.invoiceId)}>{other.number}</TextLink>
            </Fragment>
          ))}
        </Small>
      )}
      {reversedOn && (
        <Text size="sm" c="var(--caution)" className="typed">
          Reversed on {formatDay(reversedOn)}
          {reversalReason && `: ${reversalReason}`}
        </Text>
      )}
    </Row>
  );
}

function emailCreditNote({ id, number }: CreditNote): void {
  writeEmail({ title: `Email ${number}`, ask: { kind: 'credit-note', id }, load: () => creditNotePdf(id) });
}

function CreditRow({ note, onView }: { note: CreditNote; onView: () => void }): ReactNode {
  const latest = useLatestEmail('credit-note', note.id);
  const actions = (
    <>
      <Button
        size="xs"
        variant="default"
        aria-label={`Email ${note.number}`}
        onClick={() => emailCreditNote(note)}
      >
        Email
      </Button>
      <Button size="xs" variant="default" aria-label={`View ${note.number}`} onClick={onView}>
        View
      </Button>
    </>
  );
  return (
    <Row actions={actions}>
      <Text fw={600}>Credit note {formatPounds(note.totalPence)}</Text>
      <Small>{[formatDay(note.date), note.number, note.reason].filter(Boolean).join(' · ')}</Small>
      <LatestEmail {...latest} />
    </Row>
  );
}

/** All that has changed an invoice's balance, oldest first. */
export function Trail({ invoice }: { invoice: Invoice }): ReactNode {
  const [viewed, setViewed] = useState<CreditNote | null>(null);
  const [reversing, setReversing] = useState<Payment | null>(null);
  const entries = [...invoice.payments, ...invoice.creditNotes].toSorted((a, b) =>
    a.date.localeCompare(b.date),
  );
  if (entries.length === 0) return null;
  return (
    <Section title="Payments and credits">
      <Rows>
        {entries.map((entry) =>
          'kind' in entry ? (
            <PaymentRow
              key={entry.uid}
              payment={entry}
              invoiceId={invoice.id}
              onReverse={() => setReversing(entry)}
            />
          ) : (
            <CreditRow key={entry.uid} note={entry} onView={() => setViewed(entry)} />
          ),
        )}
      </Rows>
      {reversing && <ReverseDialog payment={reversing} onClose={() => setReversing(null)} />}
      {viewed && (
        <MadePdfViewer
          title={`Credit note ${viewed.number}`}
          load={() => creditNotePdf(viewed.id)}
          onEmail={() => emailCreditNote(viewed)}
          onClose={() => setViewed(null)}
        />
      )}
    </Section>
  );
}
