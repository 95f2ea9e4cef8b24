import { onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';

/** What a card lists, as in "No parts yet". */
export type CardName = 'appliances' | 'parts' | 'payments' | 'engineer comments' | 'images' | 'documents';

interface Reader {
  mayIssue: boolean;
  /** Some of the customer's earlier work has yet to reach this device. */
  isArriving: boolean;
}

/** The cards of a job's page that have nothing to show. With no `reader`, other jobs' documents do not count. */
export function emptyCards(job: HeldJob, reader?: Reader): CardName[] {
  const { appliances, partUses, partOrders, doorstepPayments, comments, images, documents } = job.pack;
  const counts: [CardName, number][] = [
    ['appliances', appliances.length],
    ['parts', onJob(job, [...partUses, ...partOrders]).length],
    ['payments', onJob(job, doorstepPayments).length],
    ['engineer comments', onJob(job, comments).length],
    ['images', onJob(job, images).length],
    // On the office's page with no signal, this card is an owner's only way to the documents of the customer's other jobs.
    [
      'documents',
      reader?.mayIssue ? documents.length + Number(reader.isArriving) : onJob(job, documents).length,
    ],
  ];
  return counts.filter(([, count]) => count === 0).map(([name]) => name);
}
