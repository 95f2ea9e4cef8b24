import { placedPaymentRest } from '@pilotlight/sync-protocol/wire/doorstep-payments';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { doorstepPaymentKind, workReportKind } from '../../store/records.ts';
import { idParams, idText, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { reverseDoorstepPayment } from './commands.ts';
import { withPlace } from './queries.ts';

const config = { access: 'admin' } as const;

export function doorstepRoutes(api: Api, { store }: Services): void {
  const { db } = store;

  api.get(
    '/api/doorstepPayments',
    {
      config,
      schema: {
        summary: 'The payments that engineers took on a job, with the invoices that each was set against',
        querystring: z.strictObject({ item_id: idText }),
        response: { 200: z.array(placedPaymentRest.reply) },
      },
    },
    ({ query }) =>
      doorstepPaymentKind
        .of(db, [workReportKind.get(db, query.item_id).id])
        .map((taken) => placedPaymentRest.write(withPlace(db, taken))),
  );

  api.post(
    '/api/doorstepPayments/:id/reverse',
    {
      config,
      schema: {
        summary: 'Reverse a doorstep payment, whether it is waiting or on an invoice. It stays on the record',
        params: idParams,
        response: { 200: placedPaymentRest.reply },
      },
    },
    (request) =>
      restCommand(store, request, (write) =>
        placedPaymentRest.write(withPlace(db, reverseDoorstepPayment(write, request.params.id))),
      ),
  );
}
