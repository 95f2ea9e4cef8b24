import { furtherWorkRest, notNeededRest } from '@pilotlight/sync-protocol/wire/quotes';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { pageParameters, sliceAsked } from '../lists/parameters.ts';
import { parameter } from '../paging.ts';
import { idParams, optionalParam, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { jobSheet } from './further-work.ts';
import { markNotNeeded } from './not-needed.ts';

export function furtherWorkRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;

  api.get(
    '/api/furtherWork',
    {
      config,
      schema: {
        summary: 'Job sheets whose further work waits for a quote, or was marked as not needing one',
        querystring: z.strictObject({
          notNeeded: optionalParam(z.stringbool()),
          search: optionalParam(parameter),
          ...pageParameters,
        }),
        response: { 200: z.tuple([z.array(furtherWorkRest.reply), z.int()]) },
      },
    },
    ({ query }, reply) =>
      readers.send(reply, 'furtherWorkPage', {
        today: store.today(),
        slice: sliceAsked(query),
        notNeeded: query.notNeeded,
        search: query.search,
      }),
  );

  api.get(
    '/api/furtherWork/:id',
    {
      config,
      schema: {
        summary: "One job sheet's further work",
        params: idParams,
        response: { 200: furtherWorkRest.reply },
      },
    },
    ({ params }) => furtherWorkRest.write(jobSheet(store.db, params.id)),
  );

  api.put(
    '/api/furtherWork/:id',
    {
      config,
      schema: {
        summary: "Mark a job sheet's further work as needing no quote, or take that back",
        params: idParams,
        body: notNeededRest.bodyNeeding('notNeeded'),
        response: { 200: notNeededRest.reply },
      },
    },
    (request) => {
      const { notNeeded = false } = request.body;
      restCommand(store, request, (write) => markNotNeeded(write, request.params.id, notNeeded));
      return notNeededRest.write({ notNeeded });
    },
  );
}
