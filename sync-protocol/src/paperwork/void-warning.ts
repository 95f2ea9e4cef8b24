import type { ListedDocument } from '../records/document.ts';
import { whyVoid } from '../rules/voids.ts';

export type MaybeVoid = Partial<Pick<ListedDocument, 'replacedBy' | 'voidReason'>>;

/** What to say over a document's pages, which cannot say it themselves. Null while it stands. */
export function voidWarning({ replacedBy, voidReason = '' }: MaybeVoid): string | null {
  if (!replacedBy) return null;
  const why = whyVoid({ replacedBy, voidReason }).replace(/^./, (first) => first.toLowerCase());
  return `This is void. It was ${why}${/[.!?]$/.test(why) ? '' : '.'}`;
}
