import {
  dashboardSchema,
  landlordSchema,
  searchResultsSchema,
  similarCustomerSchema,
} from '@pilotlight/sync-protocol/wire/lookups';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { parameter } from '../paging.ts';
import type { Services } from '../services.ts';

export function officeRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;
  const typed = parameter.default('');

  api.get(
    '/api/dashboard',
    {
      config,
      schema: { summary: "The numbers on the dashboard's tiles", response: { 200: dashboardSchema } },
    },
    (_request, reply) => readers.send(reply, 'dashboard', store.today()),
  );

  api.get(
    '/api/search',
    {
      config,
      schema: {
        summary:
          'The best few customers and accounts that quick search finds, and the job or invoice with that number',
        querystring: z.strictObject({ q: typed }),
        response: { 200: searchResultsSchema },
      },
    },
    ({ query }, reply) => readers.send(reply, 'search', { typed: query.q, today: store.today() }),
  );

  api.get(
    '/api/landlords',
    {
      config,
      schema: {
        summary: 'Known landlords whose name contains the text',
        querystring: z.strictObject({ search: typed }),
        response: { 200: z.array(landlordSchema) },
      },
    },
    ({ query }, reply) => readers.send(reply, 'knownLandlords', query.search),
  );

  api.get(
    '/api/customer/similar',
    {
      config,
      schema: {
        summary: 'Customers with a phone number in common or the same address, however it is written',
        querystring: z.strictObject({
          phone: typed,
          address: typed,
          postcode: typed,
          except: typed
            .pipe(z.string().regex(/^\d*$/, 'Must be an id number'))
            .describe('A customer to leave out'),
        }),
        response: { 200: z.array(similarCustomerSchema) },
      },
    },
    ({ query }, reply) => readers.send(reply, 'similarCustomers', { ...query, except: Number(query.except) }),
  );
}
