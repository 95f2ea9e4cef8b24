import { Button, Group, Stack, Text } from '@mantine/core';
import { SIGNATURE_BOX, UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { Signature } from '@pilotlight/sync-protocol/records/document';
import { isEqual } from 'es-toolkit';
import { useEffectEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import SignaturePad from 'signature_pad';
import { Words } from '../form/fields.tsx';
import { isSignature } from './signed-wording.ts';
import classes from '../form/fields.module.css';

interface SignatureFieldProps {
  label: string;
  value: Signature;
  onChange: (signature: Signature) => void;
}

const PEN = {
  penColor: '#1a2230',
  minWidth: 1.2,
  maxWidth: 1.2,
  dotSize: 1.2,
  minDistance: 2,
  velocityFilterWeight: 0.7,
  compositeOperation: 'source-over',
} as const;

/** Fixed, because a canvas is wiped whenever its size is set. It is sharp on a phone at this size. */
const CANVAS = { width: SIGNATURE_BOX.width * 2, height: SIGNATURE_BOX.height * 2 };

const within = (limit: number, value: number): number => Math.round(Math.min(limit, Math.max(0, value)));

/** The pad works in the screen's pixels. This fits the canvas to them, and gives how many make one unit of the box. */
function fitToScreen(canvas: HTMLCanvasElement): number {
  const zoom = CANVAS.width / canvas.clientWidth;
  canvas.getContext('2d')?.setTransform(zoom, 0, 0, zoom, 0, 0);
  return canvas.clientWidth / SIGNATURE_BOX.width;
}

/**
 * The strokes are kept in the signature's own box, so they survive a reload or the phone being turned.
 * A finger outruns React, so the pad lasts as long as its canvas and keeps its own list of what is drawn.
 */
function Pad({ value: { strokes }, onChange }: Omit<SignatureFieldProps, 'label'>): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const pad = useRef<SignaturePad>(null);
  const drawn = useRef<Signature['strokes']>([]);
  const report = useEffectEvent(() => onChange({ strokes: drawn.current, typed: '' }));

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    // The PDF joins the points with straight lines, so it needs every one that the finger gives.
    const own = new SignaturePad(canvas, { ...PEN, throttle: 0 });
    own.addEventListener('beginStroke', () => fitToScreen(canvas));
    own.addEventListener('endStroke', () => {
      const scale = fitToScreen(canvas);
      const stroke = (own.toData().at(-1)?.points ?? []).map(({ x, y }): [number, number] => [
        within(SIGNATURE_BOX.width, x / scale),
        within(SIGNATURE_BOX.height, y / scale),
      ]);
      drawn.current = [...drawn.current, stroke];
      report();
    });
    pad.current = own;
    drawn.current = [];
    return () => own.off();
  }, []);

  useLayoutEffect(() => {
    if (!ref.current || isEqual(strokes, drawn.current)) return;
    const scale = fitToScreen(ref.current);
    drawn.current = strokes;
    pad.current?.fromData(
      strokes.map((stroke) => ({
        ...PEN,
        points: stroke.map(([x, y], time) => ({ x: x * scale, y: y * scale, time, pressure: 0.5 })),
      })),
    );
  }, [strokes]);

  return <canvas ref={ref} className={classes.pad} {...CANVAS} />;
}

export function SignatureField({ label, value, onChange }: SignatureFieldProps): ReactNode {
  const id = useId();
  const [typing, setTyping] = useState(value.typed !== '');
  const changeWay = (): void => {
    setTyping(!typing);
    onChange(UNSIGNED);
  };
  return (
    <Stack component="fieldset" className={classes.choice} gap={4} aria-labelledby={id}>
      <Text id={id} fw={600}>
        {label}
      </Text>
      {typing ? (
        <Words
          label="Type your full name to sign"
          value={value.typed}
          onChange={(typed) => onChange({ strokes: [], typed })}
        />
      ) : (
        <Pad value={value} onChange={onChange} />
      )}
      <Group justify="space-between" mt={4}>
        <Button variant="default" onClick={changeWay}>
          {typing ? 'Draw instead' : 'Type instead'}
        </Button>
        {value.strokes.length > 0 && (
          <Button variant="default" onClick={() => onChange(UNSIGNED)}>
            Clear
          </Button>
        )}
      </Group>
      {value.strokes.length > 0 && !isSignature(value) && (
        <Text component="output" size="sm" c="dimmed">
          That is too little to count as a signature.
        </Text>
      )}
    </Stack>
  );
}
