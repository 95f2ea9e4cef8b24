import { choice } from '@pilotlight/sync-protocol/records/fields';
import { DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import { catchUpSchema, dueItemRest, dueMonthsSchema } from '@pilotlight/sync-protocol/wire/due';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { dayText } from '../dates.ts';
import { csvResponse, sendCsv } from '../lists/csv-reply.ts';
import { readFlag } from '../lists/filter-values.ts';
import { pageParameters, sliceAsked, switchParameter } from '../lists/parameters.ts';
import { idText, optionalParam } from '../rest.ts';
import type { Services } from '../services.ts';
import { catchUpDates } from './catch-up.ts';
import { DUE_CSV_TITLES } from './csv.ts';
import type { DueQuery } from './queries.ts';

const querystring = z.strictObject({
  from: optionalParam(dayText).describe('Leave it out to include all that is overdue'),
  to: optionalParam(dayText).describe('The last due date to include'),
  kind: optionalParam(choice(DUE_KINDS)),
  booked: switchParameter('Only work that a job to come does, or does not, cover').optional(),
  customer_id: optionalParam(idText).describe("Only this customer's"),
  account_id: optionalParam(idText).describe("Only that of this account's homes"),
  ...pageParameters,
});

export function dueRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;
  const dueQuery = ({
    from,
    to,
    kind,
    booked,
    customer_id,
    account_id,
  }: z.infer<typeof querystring>): DueQuery => ({
    today: store.today(),
    from,
    to,
    kind,
    booked: booked ? readFlag(booked) : undefined,
    customerIds: customer_id === undefined ? undefined : [customer_id],
    accountId: account_id,
  });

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
      return readers.send(reply, 'duePage', { query: dueQuery(query), slice });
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
      const query = dueQuery(request.query);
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
