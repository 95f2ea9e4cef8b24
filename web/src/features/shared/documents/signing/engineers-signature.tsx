import { Button, Group, Text } from '@mantine/core';
import { isSigned, SIGNATURE_BOX, UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { Signature } from '@pilotlight/sync-protocol/records/document';
import type { ReactNode } from 'react';
import { SignatureField } from './signature-field.tsx';
import type { FormSignatures } from './use-signatures.ts';
import classes from '../form/fields.module.css';

const LABEL = "Engineer's signature";

function Kept({ signature: { strokes, typed } }: { signature: Signature }): ReactNode {
  if (typed)
    return (
      <Text fs="italic" size="lg" className="typed">
        {typed}
      </Text>
    );
  return (
    <svg viewBox={`0 0 ${SIGNATURE_BOX.width} ${SIGNATURE_BOX.height}`} className={classes.kept} aria-hidden>
      <path d={strokes.map((stroke) => `M${stroke.join(' ')}h0`).join('')} />
    </svg>
  );
}

export function EngineersSignature({
  signatures,
  onChange,
}: {
  signatures: FormSignatures;
  onChange: (signature: Signature) => void;
}): ReactNode {
  const { kept, keep, given, signing } = signatures;
  const forget = (): void => {
    keep(null);
    onChange(UNSIGNED);
  };
  if (kept)
    return (
      <fieldset className={classes.choice}>
        <legend>{LABEL}, kept on this device</legend>
        <Group justify="space-between" gap="xs">
          <Kept signature={kept} />
          <Button variant="default" onClick={forget}>
            Forget it
          </Button>
        </Group>
      </fieldset>
    );
  return (
    <>
      <SignatureField label={LABEL} value={given.engineerSignature} onChange={onChange} />
      <Button
        variant="light"
        disabled={!isSigned(signing.engineerSignature)}
        onClick={() => keep(signing.engineerSignature)}
      >
        Keep it for next time
      </Button>
    </>
  );
}
