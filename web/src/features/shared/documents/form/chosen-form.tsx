import { useState } from 'react';
import type { ReactNode } from 'react';
import { useDraftKeys } from '../../../../data/drafts.ts';
import { RETURN } from '../../../../data/finishing.ts';
import type { HeldJob } from '../../../../data/jobs.ts';
import { subjectOf } from '../entries/subject.ts';
import type { Subject } from '../entries/subject.ts';
import type { JobLists } from '../steps/start-step.tsx';
import { PaperworkForm } from './paperwork-form.tsx';
import { ReturnSheet } from './return-sheet.tsx';

interface ChosenFormProps {
  job: HeldJob;
  /** `RETURN`, or what `subjectOf` takes. Key the component by it. */
  chosen: string;
  lists: JobLists;
  covered: boolean;
  onClose: () => void;
}

export function ChosenForm({ chosen, ...props }: ChosenFormProps): ReactNode {
  const draftKeys = useDraftKeys();
  // Looked up once, so that a sync cannot take the form away while it is being filled in.
  const [found, setFound] = useState<{ subject?: Subject }>();
  if (draftKeys && !found) setFound({ subject: subjectOf(props.job, chosen, draftKeys) });
  if (chosen === RETURN) return <ReturnSheet job={props.job} onClose={props.onClose} />;
  return found?.subject && <PaperworkForm {...props} subject={found.subject} />;
}
