import { historyEntrySchema } from '@pilotlight/sync-protocol/wire/history';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { invalid } from '../../platform/problem.ts';
import { snapshot } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { survivorOf } from '../../store/merges.ts';
import { pagingParameters, parameter, sliceOf } from '../paging.ts';
import type { Services } from '../services.ts';
import { historyPage } from './queries.ts';
import type { HistoryOwner } from './queries.ts';

const ownerId = parameter.regex(/^\d{0,15}$/, 'Must be an id number').optional();
const response = { 200: z.tuple([z.array(historyEntrySchema), z.int()]) };

function ownerOf(
  db: Db,
  query: { customer_id?: string; item_id?: string; account_id?: string },
): HistoryOwner {
  const named = [
    ['customerId', query.customer_id],
    ['workReportId', query.item_id],
    ['accountId', query.account_id],
  ] as const;
  const [only, another] = named.filter(([, id]) => id);
  if (!only || another) throw invalid({ customer_id: 'Give one of customer_id, item_id and account_id' });
  const [of, id] = [only[0], Number(only[1])];
  if (of === 'workReportId') return { of, id };
  return { of, id: survivorOf(db, of === 'customerId' ? 'customer' : 'account', id) };
}

export function historyRoutes(api: Api, { store }: Services): void {
  api.get(
    '/api/history',
    {
      config: { access: 'admin' },
      schema: {
        summary: "Who changed what and when, newest first. A customer's history includes that of their jobs",
        querystring: z.strictObject({
          customer_id: ownerId,
          item_id: ownerId,
          account_id: ownerId,
          ...pagingParameters,
        }),
        response,
      },
    },
    ({ query }) => snapshot(store.db, () => historyPage(store.db, ownerOf(store.db, query), sliceOf(query))),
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
