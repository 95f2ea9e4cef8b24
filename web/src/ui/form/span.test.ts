// @vitest-environment happy-dom
import { act, renderHook } from '@testing-library/react';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { useSpanEdits } from './span.ts';

function editing() {
  const { result } = renderHook(() => {
    const [span, setSpan] = useState({ start: '2026-07-01', end: '2026-07-02' });
    return { span, setSpan, ...useSpanEdits(span, setSpan) };
  });
  const endAfter = (edit: 'moveStart' | 'setEnd', day: string) => {
    act(() => result.current[edit](day));
    return result.current.span.end;
  };
  return { result, endAfter };
}

test('an end that nobody typed follows the start', () => {
  expect(editing().endAfter('moveStart', '2026-06-10')).toBe('2026-06-11');
});

test('correcting the start keeps a typed end, even by way of a start that is after it', () => {
  const { endAfter } = editing();
  endAfter('setEnd', '2026-07-10');
  expect(endAfter('moveStart', '2026-07-08')).toBe('2026-07-10');
  expect(endAfter('moveStart', '2027-07-06')).toBe('2027-07-08');
  expect(endAfter('moveStart', '2026-07-06')).toBe('2026-07-10');
});

test('a typed end is forgotten once the dates have been put back', () => {
  const { result, endAfter } = editing();
  endAfter('setEnd', '2026-07-10');
  act(() => result.current.setSpan({ start: '2026-07-01', end: '2026-07-01' }));
  expect(endAfter('moveStart', '2026-07-03')).toBe('2026-07-03');
});

test('correcting a start that is centuries out leaves the end where it was', () => {
  const { result, endAfter } = editing();
  act(() => result.current.setSpan({ start: '0026-07-01', end: '2026-07-02' }));
  expect(endAfter('moveStart', '2026-07-01')).toBe('2026-07-02');
});
