import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { useAccount } from '../../../data/accounts.ts';
import { usePagedView } from '../../../ui/pages.tsx';
import type { PagedView } from '../../../ui/pages.tsx';

export const TABS = {
  'to-invoice': 'To invoice',
  drafts: 'Drafts',
  unpaid: 'Unpaid',
  overdue: 'Overdue',
  all: 'All invoices',
  payments: 'Payments',
  payers: 'Who owes',
};

export type Tab = keyof typeof TABS;

export interface MoneyView extends PagedView {
  tab: Tab;
  /** As the server takes it. */
  payer: { customer_id: number | null; account_id: number | null };
  /** Leaves out what the customer's landlord pays. */
  ownOnly: boolean;
  search: string;
  from: Day | null;
  to: Day | null;
  sort: string | null;
  showsUncharged: boolean;
}

/** What the address asks for. Anything that it gets wrong is ignored. */
export function useMoneyView(): MoneyView {
  const { params, ...paged } = usePagedView();
  const text = (name: string): string => params.get(name) ?? '';
  const id = (name: string): number | null =>
    /^[1-9]\d{0,14}$/.test(text(name)) ? Number(text(name)) : null;
  // An account that has been merged goes by its survivor's id.
  const accountId = useAccount(id('account_id')).data?.id ?? id('account_id');
  return {
    ...paged,
    tab: Object.hasOwn(TABS, text('tab')) ? (text('tab') as Tab) : 'to-invoice',
    payer: { customer_id: id('customer_id'), account_id: accountId },
    ownOnly: text('billedTo') === 'customer',
    search: text('search'),
    from: parseDay(text('from')) ?? null,
    to: parseDay(text('to')) ?? null,
    sort: params.get('sort'),
    showsUncharged: text('show') === 'not-charged',
  };
}

export function dateRange({ from, to }: Pick<MoneyView, 'from' | 'to'>): string {
  return from || to ? `${from ?? ''}TO${to ?? ''}` : '';
}

export function isNarrowed({ payer, search, from, to }: MoneyView): boolean {
  return Boolean(payer.customer_id || payer.account_id || search || from || to);
}
