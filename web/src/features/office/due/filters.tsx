import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { parseDay, shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import { addDays, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KIND_LABELS, DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import type { ReactNode } from 'react';
import { useAccount } from '../../../data/accounts.ts';
import { useToday } from '../../../data/today.ts';
import { usePagedView } from '../../../ui/pages.tsx';
import type { PagedView } from '../../../ui/pages.tsx';
import { AccountFilter } from './account-filter.tsx';

interface Period {
  value: string;
  label: string;
  from?: Day;
  to: Day;
}

function periodsFrom(today: Day): [Period, ...Period[]] {
  return [
    { value: '', label: 'Overdue and the next 30 days', to: addDays(today, 30) },
    { value: 'overdue', label: 'Overdue', to: addDays(today, -1) },
    { value: 'lately', label: 'Overdue by up to 90 days', from: addDays(today, -90), to: addDays(today, -1) },
    { value: 'month', label: 'The next 30 days', from: today, to: addDays(today, 30) },
    { value: 'quarter', label: 'The next 90 days', from: today, to: addDays(today, 90) },
    { value: 'year', label: 'The next twelve months', from: today, to: shiftDay(today, { years: 1 }) },
  ];
}

export interface DueView extends PagedView {
  periods: Period[];
  period: Period;
  /** As the server takes them. */
  filters: { from?: Day; to: Day; kind?: string; booked?: 0; account_id: number | null };
}

/** What the address asks for. A month of the dashboard's chart arrives as `from` and `to`. */
export function useDueView(): DueView {
  const { params, ...paged } = usePagedView();
  const asked = Number(/^[1-9]\d{0,14}$/.exec(params.get('account_id') ?? '')?.[0]) || null;
  // An account that has been merged goes by its survivor's id.
  const accountId = useAccount(asked).data?.id ?? asked;
  const usual = periodsFrom(useToday());
  const [from, to] = ['from', 'to'].map((name) => parseDay(params.get(name) ?? ''));
  const chosen =
    from && to ? { value: 'chosen', label: formatSpan({ start: from, end: to }), from, to } : undefined;
  const period = chosen ?? usual.find(({ value }) => value === params.get('period')) ?? usual[0];
  return {
    ...paged,
    periods: chosen ? [chosen, ...usual] : usual,
    period,
    filters: {
      from: period.from,
      to: period.to,
      kind: DUE_KINDS.find((kind) => kind === params.get('kind')),
      booked: params.get('booked') === '0' ? 0 : undefined,
      account_id: accountId,
    },
  };
}

const KINDS = [
  { value: '', label: 'All work' },
  ...DUE_KINDS.map((value) => ({ value, label: DUE_KIND_LABELS[value] })),
];

export function DueFilters({ view: { periods, period, filters, change } }: { view: DueView }): ReactNode {
  return (
    <Group gap="sm" align="end">
      <NativeSelect
        label="Due"
        w={{ base: '100%', xs: 260 }}
        data={periods.map(({ value, label }) => ({ value, label }))}
        value={period.value}
        onChange={(event) => change({ period: event.currentTarget.value, from: '', to: '' })}
      />
      <NativeSelect
        label="Work"
        data={KINDS}
        value={filters.kind ?? ''}
        onChange={(event) => change({ kind: event.currentTarget.value })}
      />
      <AccountFilter value={filters.account_id} onChange={(id) => change({ account_id: id })} />
      <Checkbox
        label="Hide booked"
        pb={{ base: 12, xs: 8 }}
        checked={filters.booked === 0}
        onChange={(event) => change({ booked: event.currentTarget.checked ? '0' : '' })}
      />
    </Group>
  );
}
