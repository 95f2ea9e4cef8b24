import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { useState } from 'react';
import type { HeldJob } from '../../../../data/jobs.ts';
import { useOwnVisit } from '../../../../data/own-visit.ts';

/** The visit that the engineer was on when a form opened. It stays so if the office hands it over or books a return. */
export function useVisitInHand(job: HeldJob): Visit | undefined {
  const [first] = useState(useOwnVisit(job));
  return job.pack.visits.find(({ uid, userId }) => uid === first?.uid && userId === first.userId) ?? first;
}
