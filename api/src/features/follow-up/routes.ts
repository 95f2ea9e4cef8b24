import { FOLLOW_UP_LISTS } from '@pilotlight/sync-protocol/wire/follow-up';
import type { FollowUpList } from '@pilotlight/sync-protocol/wire/follow-up';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { pagingParameters, sliceOf } from '../paging.ts';
import { idParams, noContent, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { dismissSetbacks } from './commands.ts';

const SUMMARIES: [FollowUpList, string][] = [
  ['toRebook', 'Jobs with no access or that need a return, until booked again or dismissed, oldest first'],
  ['toInvoice', 'Finished jobs with a cost and no invoice number, newest first'],
  ['toOrder', 'Parts that engineers have asked for and that are not yet ordered'],
  ['lowStock', 'Parts under their reorder level, lowest first'],
  ['flaggedUses', 'Uses that arrived after a count or took stock below zero, until acknowledged'],
];

export function followUpRoutes(api: Api, { readers, store }: Services): void {
  for (const [list, summary] of SUMMARIES) {
    const schema = {
      summary,
      querystring: z.strictObject(pagingParameters),
      response: { 200: z.tuple([z.array(FOLLOW_UP_LISTS[list].reply), z.int()]) },
    };
    api.get(`/api/followUp/${list}`, { config: { access: 'admin' }, schema }, ({ query }, reply) =>
      readers.send(reply, 'followUpPage', { list, slice: sliceOf(query) }),
    );
  }

  api.post(
    '/api/followUp/toRebook/:id/dismiss',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Take the job with this id off that list, until its next setback',
        params: idParams,
        response: noContent,
      },
    },
    (request, reply) => {
      restCommand(store, request, (write) => dismissSetbacks(write, request.params.id));
      return reply.code(204).send();
    },
  );
}
