import { catchUpSchema, dueItemRest, dueMonthsSchema } from '@pilotlight/sync-protocol/wire/due';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { csvResponse, sendCsv } from '../lists/csv-reply.ts';
import { pageParameters, sliceAsked } from '../lists/parameters.ts';
import type { Services } from '../services.ts';
import { catchUpDates } from './catch-up.ts';
import { DUE_CSV_TITLES } from './csv.ts';
import { dueFilters, dueQueryOf } from './filters.ts';

const querystring = dueFilters.extend(pageParameters);

export function dueRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;

  api.get(
    '/api/due',
    {
      config,
      schema: {
        summary: 'Services and gas checks that fall due, earliest first, and how many match',
        querystring,
        response: { 200: z.tuple([z.array(dueItemRest.reply), z.int()]) },
      },
    },
    ({ query }, reply) => {
      const slice = sliceAsked(query);
      return readers.send(reply, 'duePage', { query: dueQueryOf(query, store.today()), slice });
    },
  );

  api.get(
    '/api/due/months',
    {
      config,
      schema: {
        summary: 'How much is overdue, and how much falls due in each of the next twelve months',
        response: { 200: dueMonthsSchema },
      },
    },
    (_request, reply) => readers.send(reply, 'dueByMonth', store.today()),
  );

  api.get(
    '/api/due/catchUp',
    {
      config,
      schema: {
        summary: "How many customers' dates are behind their imported, finished jobs",
        response: { 200: catchUpSchema },
      },
    },
    async (_request, reply) => ({
      customers: (await readers.run(reply, 'jobsAheadOfDates', undefined)).length,
    }),
  );

  api.post(
    '/api/due/catchUp',
    {
      config,
      schema: {
        summary: "Bring those customers' dates up to date, and say how many there were",
        response: { 200: catchUpSchema },
      },
    },
    async ({ actor }, reply) => {
      const behind = await readers.run(reply, 'jobsAheadOfDates', undefined);
      await catchUpDates(store, actor, behind);
      return { customers: behind.length };
    },
  );

  api.get(
    '/api/dueCSV',
    {
      config,
      schema: { summary: 'Every match as due.csv, for a mail merge', querystring, response: csvResponse },
      exposeHeadRoute: false,
    },
    async (request, reply) => {
      const query = dueQueryOf(request.query, store.today());
      const keys = await readers.run(reply, 'dueKeys', query);
      return sendCsv(reply, {
        file: 'due.csv',
        columns: DUE_CSV_TITLES,
        total: keys.length,
        lines: (start, end) =>
          readers.run(reply, 'dueCsvRows', { keys: keys.slice(start, end), today: query.today }),
      });
    },
  );
}
