import { isSigned, UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { Signing } from '@pilotlight/sync-protocol/records/document';
import type { Details } from '@pilotlight/sync-protocol/records/document-details';
import type { FormValue } from './document-form.ts';

type Draft = Pick<FormValue<unknown>, keyof Signing | 'date' | 'reason' | 'signedWording'>;

export interface Signatures {
  /** The draft's own, less any that was given to other wording. */
  signing: Signing;
  /** A signature was given, and the document has changed since. */
  outdated: boolean;
  /** The change to the draft that puts this against the present wording. */
  sign: (change: Partial<Signing>) => Partial<Draft>;
}

/** A signature stands only under what its signer saw. That can change outside the form too, as when a part is added. */
export function signaturesOn(draft: Draft, details: Details): Signatures {
  // The statement is ticked beside the signatures, and the deadline is the office's.
  const wording = JSON.stringify([draft.date, draft.reason, { ...details, confirmed: null, deadline: null }]);
  const { engineerSignature, customerSignature, signerName, whyUnsigned } = draft;
  const outdated = draft.signedWording !== wording && [engineerSignature, customerSignature].some(isSigned);
  const signatures = outdated
    ? { engineerSignature: UNSIGNED, customerSignature: UNSIGNED }
    : { engineerSignature, customerSignature };
  // The form asks for one or the other, and what it hides is not issued.
  const signer = isSigned(signatures.customerSignature)
    ? { signerName, whyUnsigned: '' }
    : { signerName: '', whyUnsigned };
  return {
    signing: { ...signatures, ...signer },
    outdated,
    sign: (change) => ({ ...(outdated && signatures), ...change, signedWording: wording }),
  };
}
