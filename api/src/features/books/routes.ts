import { firmsDebtRest, listedPaymentRest, payersDebtRest } from '@pilotlight/sync-protocol/wire/books';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { listParameters, listRequest, pageParameters, sliceAsked } from '../lists/parameters.ts';
import type { Services } from '../services.ts';
import { paymentList } from './payment-list.ts';

const config = { access: 'admin' } as const;

export function bookRoutes(api: Api, { store, readers }: Services): void {
  api.get(
    '/api/payments',
    {
      config,
      schema: {
        summary: 'Payments, refunds, write-offs and moves of credit, reversed ones too, and how many match',
        querystring: listParameters(paymentList(store.db)),
        response: { 200: z.tuple([z.array(listedPaymentRest.reply), z.int()]) },
      },
    },
    ({ query }, reply) => readers.send(reply, 'paymentPage', listRequest(query, store.today())),
  );

  api.get(
    '/api/debtByAge',
    {
      config,
      schema: {
        summary: 'What the firm is owed, by how many days it is overdue. Credit is negative',
        querystring: z.strictObject({}),
        response: { 200: firmsDebtRest.reply },
      },
    },
    (_request, reply) => readers.send(reply, 'firmsDebt', store.today()),
  );

  api.get(
    '/api/debtByAge/payers',
    {
      config,
      schema: {
        summary: 'The same for each payer with an invoice that is not settled, largest balance first',
        querystring: z.strictObject(pageParameters),
        response: { 200: z.tuple([z.array(payersDebtRest.reply), z.int()]) },
      },
    },
    ({ query }, reply) =>
      readers.send(reply, 'debtorPage', { today: store.today(), slice: sliceAsked(query) }),
  );
}
