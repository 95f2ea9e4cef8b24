import type { Payment } from '@pilotlight/sync-protocol/records/payment';
import {
  balanceRest,
  moveCreditRest,
  newPaymentRest,
  paymentRest,
  reversalRest,
  spreadPaymentRest,
  writeOffRest,
} from '@pilotlight/sync-protocol/wire/invoices';
import type * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { required } from '../../platform/problem.ts';
import { customerKind } from '../../store/records.ts';
import type { Write } from '../../store/write.ts';
import { getAccount } from '../accounts/queries.ts';
import { idParams, orNoBody, readerOf, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { moveCredit, recordPayment, recordRefund, reversePayment, writeOff } from './commands.ts';
import { payersBalance } from './queries.ts';

const config = { access: 'admin' } as const;

export function paymentRoutes(api: Api, { store }: Services): void {
  const { reply: record } = paymentRest;
  const paid = newPaymentRest.bodyNeeding('amountPence', 'method');

  function againstInvoice<Body>(
    [path, summary]: [string, string],
    body: z.ZodType<Body>,
    command: (write: Write, invoiceId: number, fields: Body) => Payment,
  ): void {
    api.post(
      `/api/invoices/:id/${path}`,
      { config, schema: { summary, params: idParams, body, response: { 201: record } } },
      (request, reply) => {
        reply.code(201);
        return restCommand(store, request, (write) =>
          paymentRest.write(command(write, request.params.id, request.body as Body)),
        );
      },
    );
  }

  againstInvoice(
    ['payments', 'Record a payment. Anything over is left as credit'],
    paid,
    (write, id, fields) => recordPayment(write, [id], fields),
  );
  againstInvoice(['refunds', "Record that an invoice's credit has been paid back"], paid, recordRefund);
  againstInvoice(
    ['writeOffs', 'Write off what is owed, or some of it'],
    orNoBody(writeOffRest.body),
    writeOff,
  );
  againstInvoice(
    ['useCredit', 'Pay it from the credit on another invoice'],
    moveCreditRest.bodyNeeding('invoiceId'),
    (write, toId, { invoiceId }) => moveCredit(write, { fromId: required(invoiceId, 'invoiceId'), toId }),
  );

  api.post(
    '/api/payments',
    {
      config,
      schema: {
        summary: "Record one payment over several of a payer's invoices, longest due first",
        body: spreadPaymentRest.bodyNeeding('amountPence', 'method', 'invoiceIds'),
        response: { 201: record },
      },
    },
    (request, reply) => {
      reply.code(201);
      const invoiceIds = required(request.body.invoiceIds, 'invoiceIds');
      return restCommand(store, request, (write) =>
        paymentRest.write(recordPayment(write, invoiceIds, request.body)),
      );
    },
  );

  api.post(
    '/api/payments/:id/reverse',
    {
      config,
      schema: {
        summary: 'Reverse a mistaken payment, refund, write-off or use of credit. It stays on the record',
        params: idParams,
        body: orNoBody(reversalRest.body),
        response: { 200: record },
      },
    },
    (request) =>
      restCommand(store, request, (write) =>
        paymentRest.write(reversePayment(write, request.params.id, request.body.reason)),
      ),
  );

  const balanceSchema = { params: idParams, response: { 200: balanceRest.reply } };

  api.get(
    '/api/customer/:id/balance',
    {
      config,
      schema: { summary: 'What a customer owes, apart from what their landlord pays', ...balanceSchema },
    },
    (request) => {
      const payer = { customerId: customerKind.get(store.db, request.params.id).id, accountId: null };
      return balanceRest.write(payersBalance(readerOf(store, request), payer));
    },
  );

  api.get(
    '/api/accounts/:id/balance',
    { config, schema: { summary: 'What an account owes', ...balanceSchema } },
    (request) => {
      const payer = { customerId: null, accountId: getAccount(store.db, request.params.id).id };
      return balanceRest.write(payersBalance(readerOf(store, request), payer));
    },
  );
}
