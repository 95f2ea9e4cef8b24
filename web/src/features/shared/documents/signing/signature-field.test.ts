// @vitest-environment happy-dom
import { MantineProvider } from '@mantine/core';
import { SIGNATURE_BOX, UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { Signature } from '@pilotlight/sync-protocol/records/document';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { createElement, useState } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SignatureField } from './signature-field.tsx';

type Stroke = Signature['strokes'][number];
const across = (y: number): Stroke => [20, 100, 200].map((x) => [x, y]);
const [FIRST, SECOND, THIRD] = [across(40), across(80), across(120)];

// happy-dom neither lays out nor paints. Here the pad is half the width of a signature's own box.
const SCALE = 0.5;
beforeEach(() => {
  const context = new Proxy({}, { get: () => () => {} });
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(context as never);
  vi.spyOn(HTMLElement.prototype, 'clientWidth', 'get').mockReturnValue(SIGNATURE_BOX.width * SCALE);
});
afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

function showPad(initial = UNSIGNED) {
  const onChange = vi.fn<(signature: Signature) => void>();
  function Signing() {
    const [value, setValue] = useState(initial);
    onChange.mockImplementation(setValue);
    return createElement(SignatureField, { label: 'Signature', value, onChange });
  }
  render(createElement(MantineProvider, null, createElement(Signing)));
  return () => onChange.mock.lastCall?.[0].strokes;
}

/** A stroke's events, each still to be sent. */
function eventsOf(stroke: Stroke) {
  return stroke.map(([x, y], index) => () => {
    const type = ['pointerdown', 'pointermove', 'pointerup'][index]!;
    const at = { clientX: x * SCALE, clientY: y * SCALE, buttons: type === 'pointerup' ? 0 : 1 };
    document.querySelector('canvas')!.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true }));
  });
}

/** React draws only after the last of them, as on a phone that is busy. */
const send = (events: (() => void)[]) => act(() => events.forEach((event) => event()));

test('strokes with no pause between them are all kept', () => {
  const strokes = showPad();
  send([FIRST, SECOND, THIRD].flatMap(eventsOf));
  expect(strokes()).toEqual([FIRST, SECOND, THIRD]);
});

test('a second stroke survives the screen catching up with the first', () => {
  const strokes = showPad();
  const second = eventsOf(SECOND);
  send([...eventsOf(FIRST), ...second.slice(0, 1)]);
  send(second.slice(1));
  expect(strokes()).toEqual([FIRST, SECOND]);
});

test("a draft's signature is added to, and a cleared one starts again", () => {
  const strokes = showPad({ strokes: [FIRST], typed: '' });
  send(eventsOf(SECOND));
  expect(strokes()).toEqual([FIRST, SECOND]);
  fireEvent.click(screen.getByRole('button', { name: 'Clear' }));
  send(eventsOf(THIRD));
  expect(strokes()).toEqual([THIRD]);
});
