import { customerRest, listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import { customerSummaryRest } from '@pilotlight/sync-protocol/wire/lookups';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import type { Services } from '../services.ts';
import { listParameters, listRequest, switchParameter } from './parameters.ts';
import { LISTS } from './queries.ts';

const COUNTS = [
  { url: '/api/itemnumb', summary: 'The number of work reports', list: 'reports', filters: {} },
  { url: '/api/customernumb', summary: 'The number of customers', list: 'customers', filters: {} },
  {
    url: '/api/customernumbcur',
    summary: 'The number of current customers',
    list: 'customers',
    filters: { currentCustomer: '1' },
  },
] as const;

export function listRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;

  api.get(
    '/api/items',
    {
      config,
      schema: {
        summary: 'Work reports, and how many match',
        querystring: listParameters(LISTS.reports),
        response: { 200: z.tuple([z.array(listedReportRest.reply), z.int()]) },
      },
    },
    ({ query }, reply) => readers.send(reply, 'reportPage', listRequest(query, store.today())),
  );

  api.get(
    '/api/customer',
    {
      config,
      schema: {
        summary: 'Customers, and how many match',
        querystring: listParameters(LISTS.customers, {
          simple: switchParameter('Whether to give only what a pick-list shows'),
        }),
        response: {
          200: z.tuple([z.array(z.union([customerRest.reply, customerSummaryRest.reply])), z.int()]),
        },
      },
    },
    ({ query }, reply) => readers.send(reply, 'customerPage', listRequest(query, store.today())),
  );

  for (const { url, summary, list, filters } of COUNTS) {
    api.get(url, { config, schema: { summary, response: { 200: z.int() } } }, (_request, reply) =>
      readers.send(reply, 'countRows', { list, filters, today: store.today() }),
    );
  }
}
