import { FOLLOW_UP_LISTS } from '@pilotlight/sync-protocol/wire/follow-up';
import type { FollowUpList } from '@pilotlight/sync-protocol/wire/follow-up';
import { callOutSeenRest, duplicateRest } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { survivorOf } from '../../store/merges.ts';
import { customerKind } from '../../store/records.ts';
import { pagingParameters, sliceOf } from '../paging.ts';
import { idParams, idText, noContent, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { dismissSetbacks, markCallOut } from './commands.ts';

const SUMMARIES: [FollowUpList, string][] = [
  ['toRebook', 'Jobs with no access or that need a return, until booked again or dismissed, oldest first'],
  ['toInvoice', 'Finished jobs with a cost and no invoice number, newest first'],
  ['toOrder', 'Parts that engineers have asked for and that are not yet ordered'],
  ['lowStock', 'Parts under their reorder level, lowest first'],
  ['flaggedUses', 'Uses that arrived after a count or took stock below zero, until acknowledged'],
  ['installs', 'Installs still to register or notify, most urgent first'],
  ['installsDealtWith', 'Installs that left that list in the last 30 days, latest first'],
  ['callOuts', 'Call-outs that nobody has marked as seen, oldest first'],
  ['callOutsSeen', 'Call-outs that have been marked as seen, newest first'],
];

export function followUpRoutes(api: Api, { readers, store }: Services): void {
  for (const [list, summary] of SUMMARIES) {
    const schema = {
      summary,
      querystring: z.strictObject(pagingParameters),
      response: { 200: z.tuple([z.array(FOLLOW_UP_LISTS[list].reply), z.int()]) },
    };
    api.get(`/api/followUp/${list}`, { config: { access: 'admin' }, schema }, ({ query }, reply) =>
      readers.send(reply, 'followUpPage', { list, slice: sliceOf(query), today: store.today() }),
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

  api.put(
    '/api/followUp/callOuts/:id',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Mark a call-out as seen, or as not seen',
        params: idParams,
        body: callOutSeenRest.bodyNeeding('seen'),
        response: noContent,
      },
    },
    (request, reply) => {
      restCommand(store, request, (write) => markCallOut(write, request.params.id, request.body));
      return reply.code(204).send();
    },
  );

  api.get(
    '/api/followUp/duplicates',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Up to five customers who may be the same as this one, likeliest first',
        querystring: z.strictObject({ customer_id: idText }),
        response: { 200: z.array(duplicateRest.reply) },
      },
    },
    ({ query }, reply) => {
      const { id } = customerKind.get(store.db, survivorOf(store.db, 'customer', query.customer_id));
      return readers.send(reply, 'likelyDuplicates', id);
    },
  );
}
