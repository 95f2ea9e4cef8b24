import { useState } from 'react';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../../data/jobs.ts';
import { GasSafetyForm } from './gas-safety-form.tsx';
import { dangersOn, documentsOn, keyOf } from './job-paperwork.ts';
import { JobSheetForm } from './job-sheet-form.tsx';
import { WarningNoticeForm } from './warning-notice-form.tsx';

interface ChosenFormProps {
  job: HeldJob;
  /** A kind of document, the uid of one to replace, or a danger's `keyOf`. Key the component by it. */
  chosen: string;
  onClose: () => void;
}

export function ChosenForm({ chosen, ...props }: ChosenFormProps): ReactNode {
  // Looked up once, so that a sync cannot take the form away while it is being filled in.
  const [replacing] = useState(() => documentsOn(props.job).find(({ uid }) => uid === chosen));
  const [danger] = useState(() => dangersOn(props.job).find((each) => keyOf(each) === chosen));
  if (danger)
    return <WarningNoticeForm {...props} finding={{ details: danger.record.details, check: danger.check }} />;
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
