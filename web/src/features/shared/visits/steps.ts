import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { FINISH, RETURN } from '../../../data/finishing.ts';
import type { JobVisit } from '../../../data/jobs.ts';
import { useStep } from '../../../ui/action.ts';
import type { Action } from '../../../ui/action.ts';
import { useSetStatus } from './set-status.ts';

export type Steps = Action<[VisitStatus | 'finish']>;

/** All the status buttons of a visit share one of these, so a double tap takes one step wherever its second half lands. */
export function useSteps({ visit, ...job }: JobVisit, openPaperwork: (panel: string) => void): Steps {
  const setStatus = useSetStatus(job, visit);
  return useStep((step: VisitStatus | 'finish') => {
    if (step === 'finish') return openPaperwork(FINISH);
    return step === 'needs-return' ? openPaperwork(RETURN) : setStatus(step);
  });
}
