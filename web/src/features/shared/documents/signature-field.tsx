import { Button, Group, Stack, Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { SIGNATURE_BOX, UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { Signature } from '@pilotlight/sync-protocol/records/document';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import type { ReactNode } from 'react';
import SignaturePad from 'signature_pad';
import { Words } from './fields.tsx';
import classes from './fields.module.css';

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

const within = (limit: number, value: number): number => Math.round(Math.min(limit, Math.max(0, value)));

/** The strokes are kept in the signature's own box, so they survive a reload or the phone being turned. */
function Pad({ value: { strokes }, onChange }: Omit<SignatureFieldProps, 'label'>): ReactNode {
  const { ref, width } = useElementSize();
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const addStroke = useEffectEvent((points: { x: number; y: number }[], scale: number) => {
    const stroke = points.map(({ x, y }): [number, number] => [
      within(SIGNATURE_BOX.width, x / scale),
      within(SIGNATURE_BOX.height, y / scale),
    ]);
    onChange({ strokes: [...strokes, stroke], typed: '' });
  });
  const redraw = useEffectEvent((pad: SignaturePad, scale: number) =>
    pad.fromData(
      strokes.map((stroke) => ({
        ...PEN,
        points: stroke.map(([x, y], time) => ({ x: x * scale, y: y * scale, time, pressure: 0.5 })),
      })),
    ),
  );

  const blank = strokes.length === 0;
  useEffect(() => {
    if (!canvas || !width) return undefined;
    const scale = width / SIGNATURE_BOX.width;
    const height = SIGNATURE_BOX.height * scale;
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    canvas.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio);
    // The PDF joins the points with straight lines, so it needs every one that the finger gives.
    const pad = new SignaturePad(canvas, { ...PEN, throttle: 0 });
    redraw(pad, scale);
    pad.addEventListener('endStroke', () => addStroke(pad.toData().at(-1)?.points ?? [], scale));
    return () => pad.off();
  }, [canvas, width, blank]);

  const aspectRatio = `${SIGNATURE_BOX.width} / ${SIGNATURE_BOX.height}`;
  return (
    <div ref={ref}>
      <canvas ref={setCanvas} className={classes.pad} style={{ aspectRatio }} />
    </div>
  );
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
    </Stack>
  );
}
