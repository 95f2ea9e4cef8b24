import { useFirmsDebt } from './books.ts';
import { useDangers } from './documents.ts';
import { dueTotal, useDueMonths } from './due.ts';
import { useFollowUp } from './follow-up.ts';
import { useSendingStatus } from './messages.ts';
import type { OfficeQuery } from './office.ts';
import { useNotices, useParked } from './parked.ts';
import { useQuoteCounts } from './quotes.ts';
import { useTray } from './schedule.ts';

/** A count is asked for with its list's first rows, so the list opens at once and cannot disagree. */
export const FIRST_ROWS = 10;

export type AttentionKind =
  | 'unsafe'
  | 'parked'
  | 'emails'
  | 'stuck'
  | 'hold'
  | 'callouts'
  | 'installs'
  | 'notices'
  | 'cover'
  | 'unassigned'
  | 'rebook'
  | 'invoice'
  | 'debt'
  | 'quotes'
  | 'parts'
  | 'overdue';

export interface Attention {
  /** What has yet to be counted is 0 here, so only `loading` and `error` tell it from nothing to do. */
  counts: Record<AttentionKind, number>;
  loading: boolean;
  error: Error | null;
  retry: () => unknown;
}

/** How much of each kind of work waits for the office. */
export function useAttention(): Attention {
  const dangers = useDangers(FIRST_ROWS);
  const parked = useParked('waiting', FIRST_ROWS);
  const notices = useNotices(FIRST_ROWS);
  const tray = useTray();
  const toRebook = useFollowUp('toRebook', FIRST_ROWS);
  const toInvoice = useFollowUp('toInvoice', FIRST_ROWS);
  const debt = useFirmsDebt();
  const callOuts = useFollowUp('callOuts', FIRST_ROWS);
  const installs = useFollowUp('installs', FIRST_ROWS);
  const parts = [
    useFollowUp('toOrder', FIRST_ROWS),
    useFollowUp('lowStock', FIRST_ROWS),
    useFollowUp('flaggedUses', FIRST_ROWS),
  ];
  const quotes = useQuoteCounts();
  const due = useDueMonths();
  const sending = useSendingStatus();
  const email = sending.data?.route === 'off' ? undefined : sending.data;
  const all: OfficeQuery<unknown>[] = [
    dangers,
    parked,
    notices,
    tray,
    toRebook,
    toInvoice,
    debt,
    callOuts,
    installs,
    quotes,
    ...parts,
    due,
    sending,
  ];
  const failed = all.filter(({ error }) => error);
  return {
    counts: {
      unsafe: dangers.data?.[1] ?? 0,
      parked: parked.data?.[1] ?? 0,
      emails: sending.data?.needsAttention ?? 0,
      stuck: email?.trouble ? email.queued : 0,
      hold: email?.heldSince ? 1 : 0,
      callouts: callOuts.data?.total ?? 0,
      installs: installs.data?.total ?? 0,
      notices: notices.data?.[1] ?? 0,
      cover: tray.data?.stranded.total ?? 0,
      unassigned: tray.data?.unassigned.total ?? 0,
      rebook: toRebook.data?.total ?? 0,
      invoice: toInvoice.data?.total ?? 0,
      debt: debt.data?.overdueInvoices ?? 0,
      quotes: quotes.data?.toWrite ?? 0,
      parts: parts.reduce((sum, { data }) => sum + (data?.total ?? 0), 0),
      overdue: due.data ? dueTotal(due.data.overdue) : 0,
    },
    loading: all.some(({ isPending }) => isPending),
    error: failed[0]?.error ?? null,
    retry: () => Promise.all(failed.map(({ refetch }) => refetch())),
  };
}
