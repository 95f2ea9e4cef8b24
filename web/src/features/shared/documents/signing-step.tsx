import { Alert, Text } from '@mantine/core';
import { isSigned } from '@pilotlight/sync-protocol/records/document';
import type { DocumentKind, Signing } from '@pilotlight/sync-protocol/records/document';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { fieldsOf, Words } from './fields.tsx';
import { HeldOpen } from './held-open.tsx';
import { SignatureField } from './signature-field.tsx';
import type { Signatures } from './signed-wording.ts';

interface SigningStepProps {
  kind: DocumentKind;
  signatures: Signatures;
  onChange: (change: Partial<Signing>) => void;
}

export function SigningStep({ kind, signatures, onChange }: SigningStepProps): ReactNode {
  const { signing, outdated, sign } = signatures;
  const field = fieldsOf(signing, (change) => onChange(sign(change)));
  const optional = kind === 'gas-safety';
  return (
    <>
      <HeldOpen>
        {outdated && (
          <Alert icon={<IconPencil />}>
            This has changed since it was signed, so it needs signing again.
          </Alert>
        )}
      </HeldOpen>
      {kind !== 'job-sheet' && (
        <SignatureField label="Engineer's signature" {...field('engineerSignature')} />
      )}
      <SignatureField
        label={`Customer's signature${optional ? ' (optional)' : ''}`}
        {...field('customerSignature')}
      />
      {isSigned(signing.customerSignature) ? (
        <Words label="Name of the person who signed" {...field('signerName')} />
      ) : (
        !optional && <Words label="Or why there is no signature" {...field('whyUnsigned')} />
      )}
      <Text size="sm" c="dimmed">
        Once issued, this cannot be changed. A mistake is mended by a replacement.
      </Text>
    </>
  );
}
