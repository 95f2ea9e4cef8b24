import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { currentVisit } from '@pilotlight/sync-protocol/rules/current-visit';
import { useState } from 'react';
import { onJob } from '../../../../data/jobs.ts';
import type { HeldJob } from '../../../../data/jobs.ts';
import { useMe } from '../../../../data/session.ts';
import { useToday } from '../../../../data/today.ts';

/** The visit that the engineer was on when a form opened. It stays so if the office hands it over or books a return. */
export function useOwnVisit(job: HeldJob): Visit | undefined {
  const [me, today] = [useMe(), useToday()];
  const own = onJob(job, job.pack.visits).filter(({ userId }) => userId === me.id);
  const [first] = useState(() => currentVisit(own, today));
  return own.find(({ uid }) => uid === first?.uid) ?? first;
}
