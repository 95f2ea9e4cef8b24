// @vitest-environment happy-dom
import { MantineProvider } from '@mantine/core';
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import { createElement } from 'react';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { EmailInput } from './email-input.tsx';

afterEach(cleanup);

test.each([
  ['', false],
  [" ann.o'neill+gas@example.co.uk ", false],
  ['ada@example.com, lets@example.com', false],
  ['ada@example', true],
  ['ada@example,com', true],
  ['ada ashworth@example.com', true],
  ['07700 900123', true],
])('whether %j gets a warning: %s', (value, warned) => {
  const { queryByRole } = render(createElement(EmailInput, { value, onChange() {} }), {
    wrapper: MantineProvider,
  });
  expect(queryByRole('status') !== null).toBe(warned);
});

test('the warning waits for a pause in the typing, and needs no move to another box', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const input = createElement(EmailInput, { value: 'ada@', onChange() {} });
  const { getByRole, queryByRole } = render(input, { wrapper: MantineProvider });
  fireEvent.input(getByRole('textbox'));
  expect(queryByRole('status')).toBeNull();
  act(() => void vi.runAllTimers());
  expect(queryByRole('status')).not.toBeNull();
});
