import { isSigned, UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { Signature, Signing } from '@pilotlight/sync-protocol/records/document';
import type { Details } from '@pilotlight/sync-protocol/records/document-details';
import { isEqual } from 'es-toolkit';
import type { Entries } from '../entries/entries.ts';

type Draft = Pick<Entries, keyof Signing | 'date' | 'reason' | 'signedWording'>;

export interface Signatures {
  /** What the pads and boxes hold, less any signature that was given to other wording. */
  given: Signing;
  /** What is issued. */
  signing: Signing;
  /** A signature was given, and a document has changed since. */
  outdated: boolean;
  /** The change to the draft that puts this against the present wording. */
  sign: (change: Partial<Signing>) => Partial<Draft>;
}

/** In the signature's box, which is 600 wide. The line is about 2 cm on a phone, and the reach 5 mm. */
const LEAST = { ink: 150, reach: 40 };

/** A dot or a brush of the sleeve is not one. The server is less strict, since it must take what older apps issued. */
export function isSignature({ strokes, typed }: Signature): boolean {
  if (typed.trim()) return /\p{L}/u.test(typed);
  const lines = strokes.filter((stroke) => stroke.length > 1);
  const steps = lines.flatMap((line) =>
    line
      .slice(1)
      .map(([x, y], index) => Math.hypot(x - (line[index]?.[0] ?? x), y - (line[index]?.[1] ?? y))),
  );
  const spread = (axis: 0 | 1): number => {
    const along = lines.flat().map((point) => point[axis]);
    return Math.max(...along) - Math.min(...along);
  };
  return (
    steps.reduce((sum, step) => sum + step, 0) >= LEAST.ink && Math.max(spread(0), spread(1)) >= LEAST.reach
  );
}

/**
 * A signature stands only under what its signer saw. That can change outside the form too, as when a part is added.
 * `kept` is the engineer's own, which they put to whatever they issue.
 */
export function signaturesOn(draft: Draft, documents: Details[], kept: Signature | null = null): Signatures {
  // The statement is ticked beside the signatures, and the deadline is the office's.
  const said = documents.map((details) => ({ ...details, confirmed: null, deadline: null }));
  const wording = JSON.stringify([draft.date, draft.reason, ...said]);
  const { engineerSignature, customerSignature, signerName, whyUnsigned } = draft;
  const hasChanged = !isEqual(JSON.parse(draft.signedWording || 'null'), JSON.parse(wording));
  const drawn = hasChanged
    ? { engineerSignature: UNSIGNED, customerSignature: UNSIGNED }
    : { engineerSignature, customerSignature };
  const orNone = (signature: Signature): Signature => (isSignature(signature) ? signature : UNSIGNED);
  const needsEngineer = documents.some(({ kind }) => kind !== 'job-sheet');
  const customers = orNone(drawn.customerSignature);
  return {
    given: { ...drawn, signerName, whyUnsigned },
    // What the form hides is not issued.
    signing: {
      engineerSignature: needsEngineer ? (kept ?? orNone(drawn.engineerSignature)) : UNSIGNED,
      customerSignature: customers,
      ...(isSigned(customers) ? { signerName, whyUnsigned: '' } : { signerName: '', whyUnsigned }),
    },
    outdated: hasChanged && [customerSignature, ...(kept ? [] : [engineerSignature])].some(isSignature),
    sign: (change) => ({ ...(hasChanged && drawn), ...change, signedWording: wording }),
  };
}
