import { Alert, Button } from '@mantine/core';
import type { Invoice, Payer } from '@pilotlight/sync-protocol/records/invoice';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconReceiptOff, IconUsers } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useInvoice } from '../../../data/invoices.ts';
import { Failure } from '../../../data/office.ts';
import { useFirmSettings } from '../../../data/settings.ts';
import { Page } from '../../../ui/page.tsx';
import { Empty, LoadFailure, Loading } from '../../../ui/states.tsx';
import { DraftEditor } from './draft/draft-editor.tsx';
import { IssuedInvoice } from './issued/issued-invoice.tsx';

interface OpenInvoiceProps {
  /** Null for a new one, which needs a `payer`. */
  id: number | null;
  payer?: Payer;
  onAdded?: (id: number) => void;
}

/** A draft or an issued invoice, which one becomes while it is open. */
export function OpenInvoice({ id, payer, onAdded }: OpenInvoiceProps): ReactNode {
  const [written, setWritten] = useState<Invoice>();
  const [isDirty, setDirty] = useState(false);
  const query = useInvoice(id ?? written?.id ?? null);
  const firm = useFirmSettings();
  // The answer to a save is ahead of the live record for a moment.
  const invoice = written && written.version > (query.data?.version ?? 0) ? written : query.data;
  const isGone = query.error instanceof Failure && (query.error.status === 404 || query.error.status === 400);
  const error = isGone ? null : (query.error ?? firm.error);
  const failure = (
    <LoadFailure
      error={error}
      stale={invoice !== undefined}
      onRetry={() => Promise.all([query.refetch(), firm.refetch()])}
    />
  );
  // A colleague has issued or discarded it. What was being typed stays, so that it can be read and copied.
  const isOvertaken = isDirty && (isGone || Boolean(invoice?.number));

  if (invoice?.number && !isOvertaken) return <IssuedInvoice invoice={invoice} notice={failure} />;
  const billed = invoice ?? payer;
  if (billed && firm.data && (!isGone || isOvertaken)) {
    const overtaken = (
      <Alert
        color="orange"
        icon={<IconUsers />}
        title={`This draft has been ${isGone ? 'discarded' : `issued as ${invoice?.number}`}`}
      >
        <div>Your changes are still here to copy, but cannot be saved.</div>
        <Button variant="default" mt="xs" onClick={() => setDirty(false)}>
          Drop my changes
        </Button>
      </Alert>
    );
    return (
      <DraftEditor
        invoice={invoice}
        payer={{ customerId: billed.customerId, accountId: billed.accountId }}
        firm={firm.data}
        notice={isOvertaken ? overtaken : failure}
        onDirty={setDirty}
        onWritten={(saved) => {
          setWritten(saved);
          onAdded?.(saved.id);
        }}
      />
    );
  }
  const list = (
    <Button component={Link} to={screens.money()} variant="default">
      Go to Money
    </Button>
  );
  return (
    <Page title="Invoice" back={screens.money()}>
      {failure}
      {isGone ? (
        <Empty icon={IconReceiptOff} title="There is no such invoice" action={list}>
          It may have been a draft that was discarded.
        </Empty>
      ) : (
        !error && <Loading />
      )}
    </Page>
  );
}
