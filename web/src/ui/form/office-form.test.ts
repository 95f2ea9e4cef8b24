// @vitest-environment happy-dom
import { field } from '@pilotlight/sync-protocol/records/described';
import { pence, requiredText, text, wholeNumber } from '@pilotlight/sync-protocol/records/fields';
import { act, renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { useAddForm, useEditForm } from './office-form.ts';
import type { OfficeForm } from './office-form.ts';

const line = z.object({ quantity: wholeNumber(1, 99), pricePence: field(pence, 'Each') });
const schema = z.object({ title: requiredText, notes: text, lines: z.array(line) });
type Bill = z.infer<typeof schema> & { version: number };

const VALVE = { quantity: 1, pricePence: 4000 };
const PUMP = { quantity: 2, pricePence: 9000 };
const BILL: Bill = { title: 'Repair', notes: '', lines: [VALVE], version: 1 };

const refusal = (problem: object) => Object.assign(new Error('Refused'), { problem });

function actingOn<Values>(result: { current: OfficeForm<Values> }) {
  return (step: (form: OfficeForm<Values>) => void) => act(async () => step(result.current));
}

function editing(record = BILL, confirms?: keyof Bill) {
  const update = vi.fn(async (changes: Partial<Bill>, values: Bill) => ({
    ...values,
    version: changes.version! + 1,
  }));
  const { result, rerender } = renderHook(
    (live: Bill) =>
      useEditForm({ schema, record: live, confirms, update, read: (reply) => reply as Bill, onSaved() {} }),
    { initialProps: record },
  );
  return { result, update, load: rerender, on: actingOn(result), sent: () => update.mock.lastCall?.[0] };
}

test('a list is sent whole when one of its lines has changed, and not otherwise', async () => {
  const { result, on, sent } = editing();
  await on((form) => form.insertListItem('lines', PUMP));
  expect(result.current.isDirty()).toBe(true);
  await on((form) => form.removeListItem('lines', 1));
  expect(result.current.isDirty()).toBe(false);

  await on((form) => form.field('notes').onChange('Paid'));
  await on((form) => form.submit());
  expect(sent()).toEqual({ notes: 'Paid', version: 1 });

  await on((form) => form.field('lines.0.quantity').onChange(3));
  await on((form) => form.submit());
  expect(sent()).toEqual({ lines: [{ ...VALVE, quantity: 3 }], version: 2 });
  expect(result.current.isDirty()).toBe(false);
});

test('a mistake on a line stops the save, and stays with that line until it is put right', async () => {
  const { result, on, update } = editing();
  await on((form) => form.insertListItem('lines', { ...PUMP, quantity: 0 }));
  await on((form) => form.submit());
  expect(update).not.toHaveBeenCalled();
  expect(result.current.failure?.message).toBe('Line 2, quantity: Must be a whole number from 1 to 99');

  await on((form) => form.removeListItem('lines', 0));
  await on((form) => form.set({ notes: 'Paid' }));
  expect(result.current.field('lines.0.quantity').error).toBe('Must be a whole number from 1 to 99');
  await on((form) => form.field('lines.0.quantity').onChange(2));
  expect(result.current.errors).toEqual({});
});

test("the server's refusal of a line, by its REST name, shows on that line", async () => {
  const { result, on, update } = editing({ ...BILL, lines: [VALVE, PUMP] });
  update.mockRejectedValueOnce(refusal({ errors: { 'lines.1.price': 'Is below cost' } }));
  await on((form) => form.submit());
  expect(result.current.errors).toEqual({ 'lines.1.pricePence': 'Is below cost' });
  expect(result.current.failure?.message).toBe('Line 2, each: Is below cost');
});

test('a stored value that the schema would refuse does not stop a change to another field', async () => {
  const { on, sent } = editing({ ...BILL, title: '' });
  await on((form) => form.set({ notes: 'Paid' }));
  await on((form) => form.submit());
  expect(sent()).toEqual({ notes: 'Paid', version: 1 });
});

test.each([
  ['yours', { lines: [VALVE, PUMP], notes: 'Paid', version: 2 }],
  ['theirs', { notes: 'Paid', version: 2 }],
] as const)('in a clash on the lines, %s can be kept along with every other change', async (whose, saved) => {
  const { result, on, update, sent } = editing();
  const current = { ...BILL, title: 'Service', lines: [], version: 2 };
  update.mockRejectedValueOnce(refusal({ code: 'stale', fields: ['lines'], current }));
  await on((form) => form.insertListItem('lines', PUMP));
  await on((form) => form.set({ notes: 'Paid' }));
  await on((form) => form.submit());
  expect(result.current.clashes).toMatchObject([{ label: 'Lines', kept: 'yours' }]);
  expect(result.current.values.title).toBe('Service');

  await on((form) => form.clashes![0]!.keep(whose));
  expect(result.current.clashes).toMatchObject([{ kept: whose }]);
  await on((form) => form.submit());
  expect(sent()).toEqual(saved);
});

test('a form follows the live record until it is changed, and never back to before its own save', async () => {
  const { result, on, load, sent } = editing();
  load({ ...BILL, title: 'Service', version: 2 });
  expect(result.current.values.title).toBe('Service');

  await on((form) => form.set({ notes: 'Paid' }));
  load({ ...BILL, title: 'Install', version: 2 });
  expect(result.current.values).toMatchObject({ title: 'Service', notes: 'Paid' });
  await on((form) => form.submit());
  expect(sent()).toEqual({ notes: 'Paid', version: 2 });
  expect(result.current.values).toMatchObject({ notes: 'Paid', version: 3 });
});

test('what is typed while a save is on its way is kept, and a second press sends nothing', async () => {
  const { result, on, update } = editing();
  const reply = Promise.withResolvers<Bill>();
  update.mockReturnValueOnce(reply.promise);
  await on((form) => form.set({ title: 'Service' }));
  await on((form) => form.submit());
  await on((form) => form.set({ notes: 'Paid' }));
  await on((form) => form.submit());
  await on(() => reply.resolve({ ...BILL, title: 'Service', version: 2 }));
  expect(update).toHaveBeenCalledOnce();
  expect(result.current.values).toMatchObject({ title: 'Service', notes: 'Paid', version: 2 });
  expect(result.current.isDirty()).toBe(true);
});

test('after a lost reply, a new record is amended with a different file but not with the same lines', async () => {
  type Values = { lines: Bill['lines']; scan: File };
  const add = vi.fn(async () => 7).mockRejectedValueOnce(new Error('Lost'));
  const amend = vi.fn(async (id: number, _changes: Partial<Values>) => id);
  const scanned = schema.pick({ lines: true }).extend({ scan: z.file() });
  const on = actingOn(
    renderHook(() => useAddForm<Values, number>({ schema: scanned, add, amend, onSaved() {} })).result,
  );
  await on((form) => form.insertListItem('lines', VALVE));
  await on((form) => form.set({ scan: new File(['a'], 'first.pdf') }));
  await on((form) => form.submit());
  await on((form) => form.set({ scan: new File(['b'], 'second.pdf') }));
  await on((form) => form.submit());
  expect(amend.mock.lastCall?.[1]).toEqual({ scan: expect.objectContaining({ name: 'second.pdf' }) });
});

test('the summary of mistakes stops naming a field once it has been put right', async () => {
  const { result, on } = editing();
  await on((form) => form.set({ title: '', lines: [{ ...VALVE, quantity: 0 }] }));
  await on((form) => form.submit());
  await on((form) => form.set({ title: 'Service' }));
  expect(result.current.failure?.message).toBe('Line 1, quantity: Must be a whole number from 1 to 99');
  await on((form) => form.field('lines.0.quantity').onChange(1));
  expect(result.current.failure).toBeNull();
});

test('a field that a form confirms is sent as it was shown, whatever the live record has become', async () => {
  const { on, load, sent } = editing(BILL, 'title');
  load({ ...BILL, title: 'Service', version: 2 });
  await on((form) => form.submit());
  expect(sent()).toEqual({ title: 'Repair', version: 1 });
});
