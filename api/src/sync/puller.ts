import { DOCUMENT_KINDS, FIRST_DOCUMENT_KINDS } from '@pilotlight/sync-protocol/records/document';
import type { DocumentKind } from '@pilotlight/sync-protocol/records/document';
import type { PullRequest } from '@pilotlight/sync-protocol/wire/pull';
import type { Reader } from '../store/write.ts';

/** Someone who is pulling, with what their app would misread and so must not be sent. */
export interface Puller extends Reader {
  unknownKinds: DocumentKind[];
}

export function pullerOf(reader: Reader, { documentKinds }: PullRequest): Puller {
  const known: readonly string[] = documentKinds ?? FIRST_DOCUMENT_KINDS;
  return { ...reader, unknownKinds: DOCUMENT_KINDS.filter((kind) => !known.includes(kind)) };
}

export function knownTo<Each extends { kind: DocumentKind }>(
  { unknownKinds }: Puller,
  documents: Each[],
): Each[] {
  return documents.filter(({ kind }) => !unknownKinds.includes(kind));
}
