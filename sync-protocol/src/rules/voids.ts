import type { IssuedDocument, ListedDocument } from '../records/document.ts';

/** The `replacedBy` of a document that the office voided. A 0.1.0 app prints it after "Replaced by". */
export const WITHDRAWN = 'nothing (withdrawn by the office)';

export function whyVoid({
  replacedBy,
  voidReason,
}: Pick<ListedDocument, 'replacedBy' | 'voidReason'>): string {
  return voidReason ? `Withdrawn by the office: ${voidReason}` : `Replaced by ${replacedBy}`;
}

type Version = Pick<IssuedDocument, 'uid' | 'kind' | 'replacesUid' | 'replacedBy'>;

function originalUid(documents: Version[], { uid }: Version): string {
  // A set visits what is added to it meanwhile, and nothing twice, so two that replace each other cannot loop.
  const line = new Set([uid]);
  for (const each of line) line.add(documents.find((document) => document.uid === each)?.replacesUid ?? each);
  return [...line].at(-1) ?? uid;
}

/** A document's original and all its replacements, in the order given. */
export function versionsOf<Each extends Version>(documents: Each[], document: Version): Each[] {
  const original = originalUid(documents, document);
  return documents.filter((each) => each.kind === document.kind && originalUid(documents, each) === original);
}

/** Two phones can each replace one document. Of the versions that nothing replaces, the last to arrive stands. */
export function rivalVersions<Each extends Version>(
  documents: Each[],
  document: Version,
): { winner: Each | undefined; losers: Each[] } {
  const live = versionsOf(documents, document).filter(({ replacedBy }) => !replacedBy);
  return { winner: live.at(-1), losers: live.slice(0, -1) };
}
