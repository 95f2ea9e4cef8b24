import type { Signature } from '@pilotlight/sync-protocol/records/document';
import { useKeptSignature } from '../../../../data/remembered.ts';
import { useMe } from '../../../../data/session.ts';
import type { Form } from '../form/use-form.ts';
import { signaturesOn } from './signed-wording.ts';
import type { Signatures } from './signed-wording.ts';

export interface FormSignatures extends Signatures {
  kept: Signature | null;
  keep: (signature: Signature | null) => void;
}

export function useSignatures({ entries, documents }: Form): FormSignatures {
  const [kept, keep] = useKeptSignature(useMe());
  return { ...signaturesOn(entries, documents, kept), kept, keep };
}
