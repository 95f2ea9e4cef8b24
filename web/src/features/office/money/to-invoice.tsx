import { Button, CloseButton, Group, SegmentedControl, Text } from '@mantine/core';
import type { ButtonProps } from '@mantine/core';
import { isSamePayer } from '@pilotlight/sync-protocol/records/invoice';
import type { UnchargedReason } from '@pilotlight/sync-protocol/records/invoice';
import type { JobToInvoice } from '@pilotlight/sync-protocol/wire/follow-up';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconArrowBackUp, IconCircleCheck } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useJobPage } from '../../../data/books.ts';
import { draftFromJobs, markUncharged } from '../../../data/invoices.ts';
import { ignoreSecondTap, useAction } from '../../../ui/action.ts';
import { notifyFailure } from '../../../ui/notify.ts';
import { planOf } from '../../../ui/plan.ts';
import { Empty, Loaded } from '../../../ui/states.tsx';
import { TickBar } from '../../../ui/ticks.tsx';
import { useTicks } from '../../../ui/use-ticks.ts';
import { counted } from '../../../ui/wording.ts';
import { PayerChip } from './filters.tsx';
import { JOB_COLUMNS, jobCard, UNCHARGED_WORDS } from './job-cells.tsx';
import { MoneyTable } from './money-table.tsx';
import type { MoneyView } from './view.ts';
import bar from '../../../ui/ticks.module.css';

const SMALL = { size: 'xs', px: 10, variant: 'default' };

const VIEWS = [
  { value: 'waiting', label: 'Waiting' },
  { value: 'not-charged', label: 'Not charged' },
];

/** Its row soon leaves, and the second half of a double click would land on the next. */
function ActButton({ act, ...look }: ButtonProps & { act: () => Promise<unknown> }): ReactNode {
  const { run, busy } = useAction(() => {
    ignoreSecondTap();
    return act().catch(notifyFailure);
  });
  return <Button {...look} loading={busy} onClick={() => run()} />;
}

const isFree = ({ invoiceId, noCharge }: JobToInvoice): boolean => invoiceId === null && noCharge === null;

export function ToInvoice({ view }: { view: MoneyView }): ReactNode {
  const navigate = useNavigate();
  const { showsUncharged } = view;
  const list = useJobPage(showsUncharged ? 'notCharged' : 'toInvoice', view.payer, view.page);
  const rows = list.data?.rows ?? [];
  const free = rows.filter(isFree);
  const ticks = useTicks<JobToInvoice>(
    ({ id }) => id,
    (job) => isFree(rows.find(({ id }) => id === job.id) ?? job),
  );
  const ticked = ticks.rows;
  const isOnePayer = ticked.every((job) => isSamePayer(job, ticked[0] ?? job));
  const [marked, setMarked] = useState<{ jobs: JobToInvoice[]; reason: UnchargedReason } | null>(null);

  async function invoice(jobs: JobToInvoice[]): Promise<void> {
    const inTurn = jobs.toSorted((a, b) => a.dateWorkEnd.localeCompare(b.dateWorkEnd) || a.id - b.id);
    await navigate(screens.invoice((await draftFromJobs(inTurn.map(({ id }) => id))).id));
  }

  /** If one is refused, those before it stay marked and can be undone. */
  async function mark(jobs: JobToInvoice[], reason: UnchargedReason | null): Promise<void> {
    for (const [at, job] of jobs.entries()) {
      await markUncharged(job.id, reason);
      ticks.set([job], false);
      if (reason) setMarked({ jobs: jobs.slice(0, at + 1), reason });
    }
    if (!reason) setMarked(null);
  }

  function actions(job: JobToInvoice): ReactNode {
    if (job.noCharge)
      return (
        <ActButton {...SMALL} act={() => mark([job], null)}>
          Undo
        </ActButton>
      );
    if (job.invoiceId !== null)
      return (
        <Button {...SMALL} variant="light" miw={96} component={Link} to={screens.invoice(job.invoiceId)}>
          Open draft
        </Button>
      );
    return (
      <>
        {planOf(job) && (
          <ActButton {...SMALL} act={() => mark([job], 'plan')}>
            Covered
          </ActButton>
        )}
        <ActButton {...SMALL} act={() => mark([job], 'no-charge')}>
          No charge
        </ActButton>
        <ActButton {...SMALL} variant="light" miw={96} act={() => invoice([job])}>
          Invoice
        </ActButton>
      </>
    );
  }

  return (
    <>
      <Group gap="xs">
        <SegmentedControl
          aria-label="Show"
          data={VIEWS}
          value={showsUncharged ? 'not-charged' : 'waiting'}
          onChange={(show) => view.change({ show: show === 'waiting' ? '' : show })}
        />
        <PayerChip view={view} />
      </Group>
      <Loaded query={list}>
        {(page) =>
          page.total === 0 ? (
            <Empty icon={IconCircleCheck} title={showsUncharged ? 'No job is marked' : 'Nothing to invoice'}>
              {showsUncharged
                ? 'A job that you mark as Covered or No charge is kept here, where that can be undone.'
                : 'A finished job waits here until it is invoiced. Those with no cost do so once Settings has your bank details, or while you issue invoices here.'}
            </Empty>
          ) : (
            <MoneyTable
              label={showsUncharged ? 'Not charged' : 'To invoice'}
              page={page}
              view={view}
              keyOf={({ id }) => id}
              columns={JOB_COLUMNS}
              card={jobCard}
              actions={actions}
              ticking={{ ticks, among: free, label: ({ id, name }) => `Tick job ${id} for ${name}` }}
            />
          )
        }
      </Loaded>
      <TickBar ticks={ticks} shown={free}>
        {ticked.every(planOf) && (
          <ActButton variant="default" act={() => mark(ticked, 'plan')}>
            Covered
          </ActButton>
        )}
        <ActButton variant="default" act={() => mark(ticked, 'no-charge')}>
          No charge
        </ActButton>
        {isOnePayer ? (
          <ActButton act={() => invoice(ticked)}>Make one invoice</ActButton>
        ) : (
          <Text size="sm" c="dimmed" my="auto">
            An invoice can have only one payer.
          </Text>
        )}
      </TickBar>
      {marked && ticked.length === 0 && (
        <div className={bar.bar}>
          <output className={`${bar.count} typed`}>
            {UNCHARGED_WORDS[marked.reason]}:{' '}
            {marked.jobs.length > 1 ? counted(marked.jobs.length, 'job') : marked.jobs[0]?.name}
          </output>
          <ActButton
            variant="light"
            leftSection={<IconArrowBackUp size={18} />}
            act={() => mark(marked.jobs, null)}
          >
            Undo
          </ActButton>
          <CloseButton aria-label="Dismiss" size={44} onClick={() => setMarked(null)} />
        </div>
      )}
    </>
  );
}
