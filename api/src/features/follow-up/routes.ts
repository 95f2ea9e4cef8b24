import { FOLLOW_UP_LISTS } from '@pilotlight/sync-protocol/wire/follow-up';
import type { FollowUpList } from '@pilotlight/sync-protocol/wire/follow-up';
import { callOutSeenRest, duplicateRest } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { survivorOf } from '../../store/merges.ts';
import { customerKind } from '../../store/records.ts';
import { pagingParameters, sliceOf } from '../paging.ts';
import { idParams, idText, noContent, optionalParam, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { dismissSetbacks, markCallOut } from './commands.ts';

const SUMMARIES: [FollowUpList, string][] = [
  ['toRebook', 'Jobs with no access or that need a return, until booked again or dismissed, oldest first'],
  ['toInvoice', 'Finished jobs that have not been invoiced, newest first'],
  ['notCharged', 'Jobs marked as covered by a plan or not charged for, last marked first'],
  ['toOrder', 'Parts that engineers have asked for and that are not yet ordered'],
  ['lowStock', 'Parts under their reorder level, lowest first'],
  ['flaggedUses', 'Uses that arrived after a count or took stock below zero, until acknowledged'],
  ['installs', 'Installs still to register or notify, most urgent first'],
  ['installsDealtWith', 'Installs that left that list in the last 30 days, latest first'],
  ['callOuts', 'Call-outs that nobody has marked as seen, oldest first'],
  ['callOutsSeen', 'Call-outs that have been marked as seen, newest first'],
];

type Asked = Parameters<typeof sliceOf>[0] & { customer_id?: number; account_id?: number };

const PAYER = { customer_id: optionalParam(idText), account_id: optionalParam(idText) };
const FILTERS: Partial<Record<FollowUpList, typeof PAYER>> = { toInvoice: PAYER, notCharged: PAYER };

export function followUpRoutes(api: Api, { readers, store }: Services): void {
  for (const [list, summary] of SUMMARIES) {
    const schema = {
      summary,
      querystring: z.strictObject({ ...pagingParameters, ...FILTERS[list] }) as z.ZodType<Asked>,
      response: { 200: z.tuple([z.array(FOLLOW_UP_LISTS[list].reply), z.int()]) },
    };
    api.get(`/api/followUp/${list}`, { config: { access: 'admin' }, schema }, ({ query }, reply) =>
      readers.send(reply, 'followUpPage', {
        list,
        slice: sliceOf(query),
        today: store.today(),
        customerId: query.customer_id,
        accountId: query.account_id,
      }),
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
