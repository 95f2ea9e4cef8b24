import type { Finding } from '@pilotlight/sync-protocol/paperwork/prefill';
import { DOCUMENT_KINDS, DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { DocumentKind, IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { afterMerges, draftKeyFor } from '@pilotlight/sync-protocol/rules/after-merges';
import { FINISH } from '../../../../data/finishing.ts';
import type { HeldJob } from '../../../../data/jobs.ts';
import { dangersOn, documentsOn, keyOf } from '../job-paperwork.ts';

/** What a form was opened for. */
export interface Subject {
  title: string;
  draftKey: string;
  /** The kind that was asked for. Finish asks for none, and starts with those that the job calls for. */
  kind?: DocumentKind;
  /** It makes one document and has a draft of its own. Any other form shares the job's, and can take more. */
  isAlone: boolean;
  /** The document that it is to void. */
  replacing?: IssuedDocument;
  /** On a warning notice: its key in the entries, and what calls for it. */
  notice?: { key: string; finding?: Finding };
}

/**
 * `named` is `FINISH`, a kind of document, the uid of one to replace, or a danger's `keyOf`.
 * `draftKeys` are the device's drafts, among which may be one that release 0.1.0 kept for a single kind.
 */
export function subjectOf(job: HeldJob, named: string, draftKeys: string[]): Subject | undefined {
  const { merges } = job.pack;
  const chosen = afterMerges(named, merges);
  const shared = { draftKey: `paperwork ${job.report.uid}`, isAlone: false };
  if (chosen === FINISH) return { ...shared, title: 'Finish' };

  const alone = (kind: DocumentKind, about: string): Subject => ({
    title: DOCUMENT_TITLES[kind],
    draftKey: draftKeyFor(`${kind} ${job.report.uid} ${about}`, draftKeys, merges),
    kind,
    isAlone: true,
    notice: kind === 'warning-notice' ? { key: about } : undefined,
  });
  const kind = DOCUMENT_KINDS.find((each) => each === chosen);
  if (kind) {
    const own = alone(kind, '');
    return own.notice || draftKeys.includes(own.draftKey) ? own : { ...own, ...shared };
  }
  const replacing = documentsOn(job).find(({ uid }) => uid === chosen);
  if (replacing) return { ...alone(replacing.kind, chosen), replacing };

  const notice = alone('warning-notice', chosen);
  const danger = dangersOn(job).find((each) => keyOf(each) === chosen);
  if (danger)
    return {
      ...notice,
      notice: { key: chosen, finding: { details: danger.record.details, check: danger.check } },
    };
  return draftKeys.includes(notice.draftKey) ? notice : undefined;
}
