import { historyEntrySchema } from '@pilotlight/sync-protocol/wire/history';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { invalid } from '../../platform/problem.ts';
import { snapshot } from '../../store/database.ts';
import { pagingParameters, parameter, sliceOf } from '../paging.ts';
import type { Services } from '../services.ts';
import { historyPage } from './queries.ts';
import type { HistoryOwner } from './queries.ts';

const ownerId = parameter.regex(/^\d{0,15}$/, 'Must be an id number').optional();
const response = { 200: z.tuple([z.array(historyEntrySchema), z.int()]) };

function ownerOf({ customer_id, item_id }: { customer_id?: string; item_id?: string }): HistoryOwner {
  if (customer_id && !item_id) return { of: 'customerId', id: Number(customer_id) };
  if (item_id && !customer_id) return { of: 'workReportId', id: Number(item_id) };
  throw invalid({ customer_id: 'Give either customer_id or item_id' });
}

export function historyRoutes(api: Api, { store }: Services): void {
  api.get(
    '/api/history',
    {
      config: { access: 'admin' },
      schema: {
        summary: "Who changed what and when, newest first. A customer's history includes that of their jobs",
        querystring: z.strictObject({ customer_id: ownerId, item_id: ownerId, ...pagingParameters }),
        response,
      },
    },
    ({ query }) => snapshot(store.db, () => historyPage(store.db, ownerOf(query), sliceOf(query))),
  );
  api.get(
    '/api/settings/history',
    {
      config: { access: 'admin' },
      schema: {
        summary: "Who changed a user or the firm's settings and when, newest first",
        querystring: z.strictObject(pagingParameters),
        response,
      },
    },
    ({ query }) => snapshot(store.db, () => historyPage(store.db, { of: 'settings' }, sliceOf(query))),
  );
}
