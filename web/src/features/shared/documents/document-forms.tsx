import type { ReactNode } from 'react';
import { DOCUMENT_PANEL } from '../../../data/finishing.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { lazyNamed, WhenLoaded } from '../../../ui/lazy.ts';
import { usePanel } from '../../../ui/navigation.ts';
import type { JobLists } from './steps/start-step.tsx';

const ChosenForm = lazyNamed('ChosenForm', () => import('./form/chosen-form.tsx'));

interface DocumentFormsProps {
  job: HeldJob;
  lists: JobLists;
  /** One of those lists has a sheet of its own open. */
  covered: boolean;
}

export function DocumentForms(props: DocumentFormsProps): ReactNode {
  // A warning notice's draft from release 0.1.0 can have its address under `warn`.
  const panels = [usePanel('warn'), usePanel(DOCUMENT_PANEL)];
  const open = panels.find(({ value }) => value);
  return (
    <WhenLoaded>
      {open?.value && <ChosenForm key={open.value} {...props} chosen={open.value} onClose={open.close} />}
    </WhenLoaded>
  );
}
