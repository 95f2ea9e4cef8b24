import { useState } from 'react';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../../data/jobs.ts';
import { GasSafetyForm } from './gas-safety-form.tsx';
import { documentsOn, unsafeAppliances } from './job-paperwork.ts';
import { JobSheetForm } from './job-sheet-form.tsx';
import { WarningNoticeForm } from './warning-notice-form.tsx';

interface ChosenFormProps {
  job: HeldJob;
  /** A kind of document, the uid of one to replace, or the uid of an unsafe appliance. Key the component by it. */
  chosen: string;
  onClose: () => void;
}

export function ChosenForm({ chosen, ...props }: ChosenFormProps): ReactNode {
  // Looked up once, so that a sync cannot take the form away while it is being filled in.
  const [replacing] = useState(() => documentsOn(props.job).find(({ uid }) => uid === chosen));
  const [unsafe] = useState(() => unsafeAppliances(props.job).find(({ uid }) => uid === chosen));
  if (unsafe) return <WarningNoticeForm {...props} unsafe={unsafe} />;
  switch (replacing?.kind ?? chosen) {
    case 'job-sheet':
      return <JobSheetForm {...props} replacing={replacing} />;
    case 'gas-safety':
      return <GasSafetyForm {...props} replacing={replacing} />;
    case 'warning-notice':
      return <WarningNoticeForm {...props} replacing={replacing} />;
    default:
      return null;
  }
}
