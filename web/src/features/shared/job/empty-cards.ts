import { onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';

/** What a card lists, as in "No parts yet". */
export type CardName = 'appliances' | 'parts' | 'engineer comments' | 'images' | 'documents';

interface Reader {
  mayIssue: boolean;
  /** Some of the customer's earlier work has yet to reach this device. */
  isArriving: boolean;
}

/** The cards of a job's page that have nothing to show. */
export function emptyCards(job: HeldJob, { mayIssue, isArriving }: Reader): CardName[] {
  const { appliances, partUses, partOrders, comments, images, documents } = job.pack;
  const counts: [CardName, number][] = [
    ['appliances', appliances.length],
    ['parts', onJob(job, [...partUses, ...partOrders]).length],
    ['engineer comments', onJob(job, comments).length],
    ['images', onJob(job, images).length],
    // On site and with no signal, this card is the only way to the documents of the customer's other jobs.
    ['documents', mayIssue ? documents.length + Number(isArriving) : onJob(job, documents).length],
  ];
  return counts.filter(([, count]) => count === 0).map(([name]) => name);
}
