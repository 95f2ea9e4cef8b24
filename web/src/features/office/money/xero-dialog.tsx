import { Anchor, Button, Checkbox, Text } from '@mantine/core';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { XeroFile, XeroFiles } from '@pilotlight/sync-protocol/wire/books';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { downloadXeroFile, markExported, useXeroFiles } from '../../../data/books.ts';
import { useToday } from '../../../data/today.ts';
import { useAction } from '../../../ui/action.ts';
import { saveBlob } from '../../../ui/blob.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { messageOf } from '../../../ui/notify.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { ErrorNote, Loaded } from '../../../ui/states.tsx';
import { allOf, counted } from '../../../ui/wording.ts';
import { isBackwards, PeriodInputs } from './filters.tsx';
import type { Period } from './filters.tsx';
import { Quiet } from './money-table.tsx';

function contentsOf({ papers }: XeroFile): string {
  const invoices = papers.filter(({ series }) => series === 'invoice').length;
  const notes = papers.length - invoices;
  return allOf(
    [invoices > 0 && counted(invoices, 'invoice'), notes > 0 && counted(notes, 'credit note')].filter(
      (part) => part !== false,
    ),
  );
}

/** Undo is offered only for a file of new papers, since it would also clear the marks of an earlier export. */
function FileRow({ file, place, isNew }: { file: XeroFile; place: number; isNew: boolean }): ReactNode {
  const [isMarked, setMarked] = useState(false);
  const download = useAction(async () => {
    saveBlob(await downloadXeroFile(file), `xero-${file.from}-to-${file.to}-file-${place}.csv`);
    await markExported(file, true).catch((cause: unknown) => {
      throw new Error(`It was downloaded, but is not marked as exported. ${messageOf(cause)}`, { cause });
    });
    setMarked(true);
  });
  const undo = useAction(() => markExported(file, false).then(() => setMarked(false)));
  const buttons = (
    <>
      {isMarked && isNew && (
        <Button variant="default" size="xs" loading={undo.busy} onClick={() => undo.run()}>
          Unmark
        </Button>
      )}
      <Button
        variant={isMarked ? 'default' : 'filled'}
        size="xs"
        leftSection={<IconDownload size={16} />}
        loading={download.busy}
        onClick={() => download.run()}
      >
        Download
      </Button>
    </>
  );
  return (
    <Row actions={buttons}>
      <Text size="sm" fw={600}>
        File {place}: {contentsOf(file)}
      </Text>
      <Quiet>{formatSpan({ start: file.from, end: file.to })}</Quiet>
      <Text size="sm" component="output">
        {isMarked && 'Marked as exported'}
      </Text>
      <ErrorNote>{download.error ?? undo.error}</ErrorNote>
    </Row>
  );
}

function whyNone({ issued }: XeroFiles): string {
  return issued === 0
    ? 'Nothing was issued on those days.'
    : 'Everything issued on those days has been exported.';
}

function Files({ period, onlyNew }: { period: Period; onlyNew: boolean }): ReactNode {
  return (
    <Loaded query={useXeroFiles({ ...period, onlyNew })}>
      {(plan) => (
        <>
          <Rows empty={whyNone(plan)}>
            {plan.files.map((file, at) => (
              <FileRow key={at} file={file} place={at + 1} isNew={onlyNew || plan.exported === 0} />
            ))}
          </Rows>
          {plan.leftOut > 0 && (
            <Quiet>{`${plan.leftOut.toLocaleString('en-GB')} more follow these. Choose later days for them.`}</Quiet>
          )}
        </>
      )}
    </Loaded>
  );
}

export function XeroDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [period, setPeriod] = useState<Period>({ from: null, to: useToday() });
  const [onlyNew, setOnlyNew] = useState(true);
  return (
    <Dialog title="Export to Xero" onClose={onClose}>
      <PeriodInputs period={period} onChange={setPeriod} />
      <Checkbox
        label="Only what has not been exported"
        checked={onlyNew}
        onChange={(event) => setOnlyNew(event.currentTarget.checked)}
      />
      {!isBackwards(period) && (
        <Files key={`${period.from} ${period.to} ${onlyNew}`} period={period} onlyNew={onlyNew} />
      )}
      <Quiet>
        Import each file in Xero as sales invoices, and say that prices are <b>tax exclusive</b>. The files
        carry no payments, refunds or write-offs. The account code and tax names are in{' '}
        <Anchor component={Link} to={`${screens.settings}?tab=money`} inherit underline="always">
          Settings
        </Anchor>
        .
      </Quiet>
    </Dialog>
  );
}
