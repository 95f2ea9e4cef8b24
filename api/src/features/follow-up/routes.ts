import { FOLLOW_UP_LISTS } from '@pilotlight/sync-protocol/wire/follow-up';
import type { FollowUpList } from '@pilotlight/sync-protocol/wire/follow-up';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { pagingParameters, sliceOf } from '../paging.ts';
import { sendJson } from '../readers.ts';
import type { Services } from '../services.ts';

const SUMMARIES: [FollowUpList, string][] = [
  ['toRebook', 'Jobs with no access or that need a return, and have no later visit, oldest first'],
  ['toInvoice', 'Finished jobs with a cost and no invoice number, newest first'],
  ['toOrder', 'Parts that engineers have asked for and that are not yet ordered'],
  ['lowStock', 'Parts under their reorder level, lowest first'],
  ['flaggedUses', 'Uses that arrived after a count or took stock below zero, until acknowledged'],
];

export function followUpRoutes(api: Api, { readers }: Services): void {
  for (const [list, summary] of SUMMARIES) {
    const schema = {
      summary,
      querystring: z.strictObject(pagingParameters),
      response: { 200: z.tuple([z.array(FOLLOW_UP_LISTS[list].reply), z.int()]) },
    };
    api.get(`/api/followUp/${list}`, { config: { access: 'admin' }, schema }, ({ query }, reply) =>
      sendJson(reply, readers.run('followUpPage', { list, slice: sliceOf(query) })),
    );
  }
}
