import { Loader, Text } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import {
  IconAlertTriangleFilled,
  IconChevronDown,
  IconChevronRight,
  IconCircleCheck,
} from '@tabler/icons-react';
import { Fragment, useId } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAttention } from '../../../data/attention.ts';
import type { AttentionKind } from '../../../data/attention.ts';
import { LoadFailure } from '../../../ui/states.tsx';
import { useOpenList } from './open-list.ts';
import classes from './attention-strip.module.css';

interface Count {
  kind: AttentionKind;
  label: string;
  urgency?: 'danger' | 'warning';
  /** The screen that lists it. Any other count opens its list under the strip. */
  to?: string;
  /** It is so or not, and shows no number. */
  isState?: boolean;
}

const COUNTS: Count[] = [
  { kind: 'unsafe', label: 'Unsafe, no notice', urgency: 'danger' },
  { kind: 'parked', label: 'Parked work', urgency: 'warning' },
  { kind: 'cover', label: 'Needs cover', urgency: 'warning', to: screens.schedule() },
  {
    kind: 'hold',
    label: 'Email is on hold',
    urgency: 'warning',
    to: `${screens.emails}?tab=held`,
    isState: true,
  },
  { kind: 'stuck', label: 'Emails stuck', urgency: 'warning', to: `${screens.emails}?tab=waiting` },
  { kind: 'emails', label: 'Failed emails', urgency: 'warning', to: `${screens.emails}?tab=attention` },
  { kind: 'callouts', label: 'Call-outs' },
  { kind: 'unassigned', label: 'Unassigned', to: screens.schedule() },
  { kind: 'rebook', label: 'To book again' },
  { kind: 'notices', label: 'Notices' },
  { kind: 'installs', label: 'To register' },
  { kind: 'invoice', label: 'To invoice' },
  { kind: 'debt', label: 'Overdue invoices', to: screens.money({ tab: 'overdue' }) },
  { kind: 'quotes', label: 'Quotes to write', to: screens.quotes() },
  { kind: 'parts', label: 'Parts' },
  { kind: 'overdue', label: 'Overdue work', to: screens.due({ period: 'overdue' }) },
];

function Face({ count: { label, urgency, to, isState }, total }: { count: Count; total: number }): ReactNode {
  const Chevron = to ? IconChevronRight : IconChevronDown;
  return (
    <>
      <b className={classes.total}>
        {urgency && <IconAlertTriangleFilled size={17} aria-hidden />}
        {isState ? '\u00a0' : total.toLocaleString('en-GB')}
      </b>{' '}
      <span className={classes.label}>{label}</span>
      <Chevron size={16} className={classes.chevron} aria-hidden />
    </>
  );
}

/** A count for each kind of work that waits for the office, and under them the one list that is open. */
export function AttentionStrip({ lists }: { lists: Partial<Record<AttentionKind, ReactNode>> }): ReactNode {
  const { counts, loading, error, retry } = useAttention();
  const { open, toggle } = useOpenList();
  const listId = useId();
  const waiting = COUNTS.filter(({ kind }) => counts[kind] > 0);
  const opened = COUNTS.find(({ kind }) => kind === open);

  const tile = (count: Count): ReactNode => {
    const { kind, urgency, to } = count;
    const look = { className: `${classes.tile} mantine-focus-auto`, 'data-urgency': urgency };
    const face = <Face count={count} total={counts[kind]} />;
    return to ? (
      <Link {...look} to={to}>
        {face}
      </Link>
    ) : (
      <button
        {...look}
        type="button"
        aria-expanded={kind === open}
        aria-controls={listId}
        onClick={() => toggle(kind)}
      >
        {face}
      </button>
    );
  };

  return (
    <>
      <section aria-label="Needs attention" aria-busy={loading} className={classes.strip}>
        {waiting.length > 0 && (
          <ul className={classes.tiles}>
            {waiting.map((count) => (
              <li key={count.kind}>{tile(count)}</li>
            ))}
          </ul>
        )}
        {waiting.length === 0 && !error && (
          <Text size="sm" c="dimmed" className={classes.line} data-loading={loading || undefined}>
            {loading ? <Loader size={16} /> : <IconCircleCheck size={20} aria-hidden />}
            {loading ? 'Checking what needs attention' : 'Nothing needs attention.'}
          </Text>
        )}
        <LoadFailure error={error} stale={waiting.length > 0} onRetry={retry} />
      </section>
      <div id={listId} className={classes.list}>
        {opened && <Fragment key={opened.kind}>{lists[opened.kind]}</Fragment>}
      </div>
    </>
  );
}
