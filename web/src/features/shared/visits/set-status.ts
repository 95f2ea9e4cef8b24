import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { confirmAppliances, statusWork } from '../../../data/finishing.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useToday } from '../../../data/today.ts';
import { queueWork } from '../../../data/work.ts';

export function useSetStatus(job: HeldJob, visit: Visit): (status: VisitStatus) => Promise<void> {
  const setOn = useToday();
  return async (status) => {
    if (status === 'done' && !(await confirmAppliances(job))) return;
    await queueWork([statusWork({ ...job, visit }, { status, setOn })]);
  };
}
