import { Alert, Stack, Text } from '@mantine/core';
import { needsNoCustomer } from '@pilotlight/sync-protocol/paperwork/missing-items';
import { isSigned } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { fieldsOf, Words } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import { DocumentCard } from './document-card.tsx';
import { EngineersSignature } from './engineers-signature.tsx';
import { Findings } from './findings.tsx';
import { HeldOpen } from './held-open.tsx';
import { SignatureField } from './signature-field.tsx';
import type { FormSignatures } from './use-signatures.ts';

interface SignStepProps {
  form: Form;
  signatures: FormSignatures;
  records: DocumentRecord[];
  onRead: (record: DocumentRecord) => void;
}

/** One signing for all of the visit's documents, under what each of them says. */
export function SignStep({ form, signatures, records, onRead }: SignStepProps): ReactNode {
  const { given, signing, outdated, sign } = signatures;
  const field = fieldsOf(given, (change) => form.set(sign(change)));
  const kinds = form.documents.map(({ kind }) => kind);
  const optional = kinds.every(needsNoCustomer);
  return (
    <>
      <HeldOpen>
        {outdated && (
          <Alert icon={<IconPencil />}>
            This has changed since it was signed, so it needs signing again.
          </Alert>
        )}
      </HeldOpen>
      <Stack component="ul" aria-label="To be signed" gap="xs" m={0} p={0}>
        {records.map((record, index) => (
          <DocumentCard key={index} record={record} onRead={() => onRead(record)} />
        ))}
      </Stack>
      <Findings form={form} />
      {kinds.some((kind) => kind !== 'job-sheet') && (
        <EngineersSignature signatures={signatures} onChange={field('engineerSignature').onChange} />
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
        {records.length > 1 && 'One signing serves them all. '}Once issued, a document can be replaced but not
        changed.
      </Text>
    </>
  );
}
