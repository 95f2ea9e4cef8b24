import { useState } from 'react';
import { useSearchParams } from 'react-router';

export const PAGE_SIZES = [50, 100, 200, 500, 1000];
const DEFAULT_SIZE = 50;
const SIZE_LIMITS = { least: 10, most: 1000 };

/** Values by their parameters' names in REST. */
export type Filters = Record<string, string>;

export interface Sort {
  sortBy: string;
  sortDesc: boolean;
}

/** Which part of a list is wanted. Pages count from 0, as in REST. */
export interface ListView extends Sort {
  filters: Filters;
  page: number;
  size: number;
}

export interface ListControl {
  view: ListView;
  /** Goes back to the first page, unless `changes` names one. */
  change: (changes: Partial<ListView>) => void;
}

export function firstView(sort: Sort): ListView {
  return { ...sort, filters: {}, page: 0, size: DEFAULT_SIZE };
}

export function changed(view: ListView, changes: Partial<ListView>): ListView {
  const next = { ...view, page: 0, ...changes };
  return { ...next, filters: Object.fromEntries(Object.entries(next.filters).filter(([, value]) => value)) };
}

function wholeNumber(text: string | undefined): number | undefined {
  return text && /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** Whatever else the address holds is a filter, so a link may use any that REST has. */
export function readView(params: URLSearchParams, usual: Sort): ListView {
  const { page, size, sortBy, sortDesc, pag: _, ...filters } = Object.fromEntries(params);
  return changed(firstView(sortBy ? { sortBy, sortDesc: sortDesc === 'true' } : usual), {
    filters,
    page: wholeNumber(page) ?? 0,
    size: Math.min(Math.max(wholeNumber(size) ?? DEFAULT_SIZE, SIZE_LIMITS.least), SIZE_LIMITS.most),
  });
}

function isResorted({ sortBy, sortDesc }: Sort, usual: Sort): boolean {
  return sortBy !== usual.sortBy || sortDesc !== usual.sortDesc;
}

/** Asks for a search's best matches first, unless someone has chosen a sort. */
export function bestFirstIn(view: ListView, usual: Sort): Filters {
  return view.filters.quicksearch && !isResorted(view, usual) ? { bestFirst: 'true' } : {};
}

export function writeView(view: ListView, usual: Sort): URLSearchParams {
  const { filters, sortBy, sortDesc, page, size } = view;
  return new URLSearchParams({
    ...filters,
    ...(isResorted(view, usual) && { sortBy, sortDesc: String(sortDesc) }),
    ...(page > 0 && { page: String(page) }),
    ...(size !== DEFAULT_SIZE && { size: String(size) }),
  });
}

interface AddressOptions {
  /** A parameter that belongs to something else on the page. */
  except?: string;
  /** What an address that says nothing about the list is taken to mean. */
  unlessGiven?: Filters;
}

/** Keeps a list's filters, sort and page in the address. */
export function useListInAddress(usual: Sort, { except, unlessGiven }: AddressOptions = {}): ListControl {
  const [params, setParams] = useSearchParams();
  const own = new URLSearchParams([...params].filter(([name]) => name !== except));
  const others = [...params].filter(([name]) => name === except);
  const view = readView(own.toString() ? own : new URLSearchParams(unlessGiven), usual);
  return {
    view,
    change(changes) {
      const next = new URLSearchParams([...others, ...writeView(changed(view, changes), usual)]);
      // Flushed, or a second quick change would start from the view before the first.
      setParams(next, { replace: true, preventScrollReset: true, flushSync: true });
    },
  };
}

/** For a list that shares its page with others. */
export function useListInMemory(usual: Sort): ListControl {
  const [view, setView] = useState(firstView(usual));
  return { view, change: (changes) => setView((before) => changed(before, changes)) };
}
