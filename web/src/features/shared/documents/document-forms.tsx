import type { ReactNode } from 'react';
import { DOCUMENT_PANEL } from '../../../data/finishing.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { lazyNamed, WhenLoaded } from '../../../ui/lazy.ts';
import { usePanel } from '../../../ui/navigation.ts';

const ChosenForm = lazyNamed('ChosenForm', () => import('./chosen-form.tsx'));

export function DocumentForms({ job }: { job: HeldJob }): ReactNode {
  const { value, close } = usePanel(DOCUMENT_PANEL);
  return (
    <WhenLoaded>{value && <ChosenForm key={value} job={job} chosen={value} onClose={close} />}</WhenLoaded>
  );
}
