// @vitest-environment happy-dom
import { MantineProvider } from '@mantine/core';
import { cleanup, fireEvent, render } from '@testing-library/react';
import { createElement } from 'react';
import type { ReactNode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { FilterForm } from './filter-form.tsx';
import { Toolbar } from './toolbar.tsx';

afterEach(cleanup);

function shown(element: ReactNode) {
  const { getByLabelText, container } = render(element, { wrapper: MantineProvider });
  /** Key by key, because a box that drops one is the hazard. */
  const type = (label: string, text: string) => {
    const box = getByLabelText<HTMLInputElement>(label);
    fireEvent.change(box, { target: { value: '' } });
    for (const key of text) fireEvent.change(box, { target: { value: box.value + key } });
    fireEvent.blur(box);
  };
  return { type, container };
}

function filtered(kind: 'pounds' | 'number' | 'id' | 'day', typed: Record<string, string>) {
  const onChange = vi.fn<(value: string) => void>();
  const { type, container } = shown(
    createElement(FilterForm, { title: 'ID', filter: { kind }, value: '', onChange }),
  );
  for (const [label, text] of Object.entries(typed)) type(label, text);
  fireEvent.submit(container.querySelector('form')!);
  return { applied: onChange.mock.lastCall?.[0], said: container.textContent };
}

test.each([
  ['pounds', { Min: '1,500', Max: '£2,000.50' }, '1500TO2000.5'],
  ['pounds', { Max: '0' }, 'TO0'],
  ['number', { Min: '9', Max: '1,000' }, '9TO1000'],
  ['id', { ID: '1,042' }, '1042'],
] as const)('a %s filter reads %j as %s', (kind, typed, applied) => {
  expect(filtered(kind, typed).applied).toBe(applied);
});

test.each([
  ['pounds', { Min: '100', Max: '20' }, 'Is below Min'],
  ['day', { From: '02/07/2026', To: '01/07/2026' }, 'Is before From'],
  ['number', { Min: '2.5' }, 'Enter a whole number'],
  ['day', { From: '31/04/2026' }, 'Enter a real date'],
] as const)('a %s filter of %j is not applied, and says why', (kind, typed, why) => {
  expect(filtered(kind, typed)).toEqual({ applied: undefined, said: expect.stringContaining(why) });
});

test.each([
  ['75', 60],
  ['42', 42],
  ['0', 1],
])('%s typed in Go to Page, with 60 pages, goes to page %d', (typed, page) => {
  const setPage = vi.fn<(page: number) => void>();
  const Controls = { PageSizeSelector: () => null, Pagination: () => null };
  const paging = { state: { page: 3, totalPages: 60 }, actions: { setPage }, Controls } as never;
  const buttons = { onResetWidths() {}, onResetFilters() {}, async onDownload() {} };
  shown(createElement(Toolbar, { ...buttons, indicator: '', paging })).type('Go to Page', typed);
  expect(setPage.mock.calls).toEqual([[page]]);
});
