// @vitest-environment happy-dom
import { MantineProvider } from '@mantine/core';
import { lineFields, linesOf } from '@pilotlight/sync-protocol/records/line';
import type { LineFields } from '@pilotlight/sync-protocol/records/line';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { createElement } from 'react';
import { afterEach, expect, test } from 'vitest';
import * as z from 'zod';
import { useOfficeForm } from '../form/office-form.ts';
import type { OfficeForm } from '../form/office-form.ts';
import { LineGrid } from './line-grid.tsx';

afterEach(cleanup);

const schema = z.object({ lines: linesOf(lineFields) });
const line = (description = ''): LineFields => ({ description, quantity: 1, unitPricePence: 0, vatRate: 20 });
const prices = {
  pricesIncludeVat: true,
  usualVatRate: 20 as const,
  priceList: [{ description: 'Service', unitPricePence: 8500, vatRate: null }],
};

function grid(descriptions: string[], chargesVat = true) {
  const held = {} as { form: OfficeForm<{ lines: LineFields[] }> };
  const initial = { lines: descriptions.map(line) };
  function Lines() {
    const form = useOfficeForm({ schema, initial, save: async () => {}, onSaved() {} });
    held.form = form;
    const pricing = { chargesVat, pricesIncludeVat: false };
    return createElement(LineGrid<'lines', LineFields>, {
      form,
      name: 'lines',
      pricing,
      prices,
      newLine: () => line(),
    });
  }
  render(createElement(Lines), { wrapper: MantineProvider });
  return { held, order: () => held.form.values.lines.map(({ description }) => description) };
}

const box = (label: string) => screen.getByLabelText<HTMLInputElement>(label);
const goTo = (label: string) => act(() => box(label).focus());
const type = (value: string) => fireEvent.change(document.activeElement!, { target: { value } });
const press = (key: string, more = {}) => fireEvent.keyDown(document.activeElement!, { key, ...more });

test.each([
  ['£1,250', 125_000],
  ['-20', -2000],
  ['-£20.50', -2050],
  ['£-0.05', -5],
  ['1.5', 150],
])('a price typed as %s is %i pence', (typed, pence) => {
  const { held } = grid(['Valve']);
  goTo('Line 1, unit price');
  type(typed);
  expect(held.form.values.lines[0]?.unitPricePence).toBe(pence);
});

test('Enter starts a line below, which goes again if it is left empty', () => {
  const { order } = grid(['Valve', 'Pump']);
  goTo('Line 1, quantity');
  press('Enter');
  type('Labour');
  press('Enter');
  expect(order()).toEqual(['Valve', 'Labour', '', 'Pump']);
  goTo('Line 1, description');
  expect(order()).toEqual(['Valve', 'Labour', 'Pump']);
});

test('a line moves with the focus and with text that cannot be read, and its message follows it', () => {
  const { order } = grid(['Valve', 'Pump']);
  goTo('Line 1, unit price');
  type('1.005');
  goTo('Line 1, quantity');
  press('ArrowDown', { altKey: true });
  expect(order()).toEqual(['Pump', 'Valve']);
  expect(document.activeElement).toBe(box('Line 2, quantity'));
  expect(box('Line 2, unit price').value).toBe('1.005');
  expect(document.body.textContent).toContain('Line 2, unit price: Enter pounds and pence');
});

test('a removed line can be put back where it was', () => {
  const { order } = grid(['Valve', 'Pump', 'Flue']);
  fireEvent.click(box('Remove line 2'));
  expect(order()).toEqual(['Valve', 'Flue']);
  fireEvent.click(screen.getByText('Put line 2 back'));
  expect(order()).toEqual(['Valve', 'Pump', 'Flue']);
});

test('a refusal names its line, and goes when that line is put right', async () => {
  const { held } = grid(['Valve', '']);
  await act(held.form.save);
  expect(document.body.textContent).toContain('Line 2, description: Is required');
  goTo('Line 2, description');
  type('Pump');
  expect(held.form.failure).toBeNull();
});

test.each([
  [true, { unitPricePence: 7083, vatRate: 20 }],
  [false, { unitPricePence: 8500, vatRate: null }],
])(
  'a listed price is converted for the lines that it joins (charging VAT: %s)',
  async (chargesVat, price) => {
    const { held } = grid([''], chargesVat);
    fireEvent.click(screen.getByText('Price list'));
    fireEvent.click(await screen.findByText('Service'));
    expect(held.form.values.lines).toEqual([{ ...line('Service'), ...price }]);
    expect(document.body.textContent.includes('VAT')).toBe(chargesVat);
  },
);
