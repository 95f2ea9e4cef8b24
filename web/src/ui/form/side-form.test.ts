// @vitest-environment happy-dom
import { MantineProvider } from '@mantine/core';
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import { createElement } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { useOfficeForm } from './office-form.ts';
import { saveSideForms, SideForm } from './side-form.tsx';

afterEach(cleanup);

const schema = z.object({ userId: z.int() });

function beside(userId: number) {
  const save = vi.fn(async () => {});
  function Assign() {
    const form = useOfficeForm({ schema, initial: { userId }, save, onSaved() {} });
    // oxlint-disable-next-line react/no-children-prop -- createElement's types ask for it
    return createElement(SideForm, { form, filledIn: userId > 0, children: null });
  }
  return { save, ...render(createElement(Assign), { wrapper: MantineProvider }) };
}

test("the page's button leaves an empty side form alone", async () => {
  const { save } = beside(0);
  expect(await act(saveSideForms)).toBe(true);
  expect(save).not.toHaveBeenCalled();
});

test("pressing a side form's button and then the page's saves it once", async () => {
  const { save, container } = beside(2);
  fireEvent.submit(container.querySelector('form')!);
  expect(await act(saveSideForms)).toBe(true);
  expect(save).toHaveBeenCalledOnce();
});

test('a side form that is refused holds the page, and takes the focus to say why', async () => {
  const { save } = beside(2);
  save.mockRejectedValueOnce(new Error('They have left the firm'));
  expect(await act(saveSideForms)).toBe(false);
  expect(document.activeElement?.textContent).toBe('They have left the firm');
});
