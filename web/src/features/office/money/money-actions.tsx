import { Button, Menu } from '@mantine/core';
import { BOOK_NAMES } from '@pilotlight/sync-protocol/wire/books';
import type { BookName } from '@pilotlight/sync-protocol/wire/books';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { downloadBook } from '../../../data/books.ts';
import { useAction } from '../../../ui/action.ts';
import { saveBlob } from '../../../ui/blob.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { ErrorNote } from '../../../ui/states.tsx';
import { isBackwards, PeriodInputs } from './filters.tsx';
import type { Period } from './filters.tsx';
import { Quiet } from './money-table.tsx';
import { dateRange } from './view.ts';
import { XeroDialog } from './xero-dialog.tsx';

const BOOK_WORDS: Record<BookName, string> = {
  invoices: 'Invoices',
  'invoice-lines': 'Invoice lines',
  'credit-notes': 'Credit notes',
  payments: 'Payments, refunds and write-offs',
};

function BookRow({ name, period }: { name: BookName; period: Period }): ReactNode {
  const { run, busy, error } = useAction(async () =>
    saveBlob(await downloadBook(name, { date: dateRange(period) }), `${name}.csv`),
  );
  const button = (
    <Button
      variant="default"
      size="xs"
      aria-label={`Download ${BOOK_WORDS[name].toLowerCase()}`}
      leftSection={<IconDownload size={16} />}
      disabled={isBackwards(period)}
      loading={busy}
      onClick={() => run()}
    >
      Download
    </Button>
  );
  return (
    <Row actions={button}>
      {BOOK_WORDS[name]}
      <ErrorNote>{error}</ErrorNote>
    </Row>
  );
}

function CsvDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [period, setPeriod] = useState<Period>({ from: null, to: null });
  return (
    <Dialog title="Download as CSV" onClose={onClose}>
      <PeriodInputs period={period} onChange={setPeriod} />
      <Quiet>With no dates you get everything, drafts included.</Quiet>
      <Rows>
        {BOOK_NAMES.map((name) => (
          <BookRow key={name} name={name} period={period} />
        ))}
      </Rows>
    </Dialog>
  );
}

export function MoneyActions(): ReactNode {
  const narrow = useIsNarrow();
  const [open, setOpen] = useState<'xero' | 'csv' | null>(null);
  return (
    <>
      <Menu
        position="bottom-end"
        withinPortal={false}
        withInitialFocusPlaceholder={false}
        styles={{ item: { minHeight: 44 } }}
      >
        <Menu.Target>
          <Button variant="default" px="sm" rightSection={!narrow && <IconChevronDown size={16} />}>
            Export
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => setOpen('xero')}>Export to Xero</Menu.Item>
          <Menu.Item onClick={() => setOpen('csv')}>Download as CSV</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Button component={Link} to={screens.newInvoice()} px="sm" aria-label="New invoice">
        {narrow ? 'New' : 'New invoice'}
      </Button>
      {open === 'xero' && <XeroDialog onClose={() => setOpen(null)} />}
      {open === 'csv' && <CsvDialog onClose={() => setOpen(null)} />}
    </>
  );
}
