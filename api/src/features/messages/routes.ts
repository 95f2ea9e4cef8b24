import { MESSAGE_KINDS, MESSAGE_STATES } from '@pilotlight/sync-protocol/records/message';
import {
  askRest,
  messageEditRest,
  messageRest,
  newMessageRest,
  previewRest,
  sendingStatusSchema,
} from '@pilotlight/sync-protocol/wire/messages';
import type { Ask, MessageEdit } from '@pilotlight/sync-protocol/wire/messages';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { found } from '../../platform/problem.ts';
import { messageKind } from '../../store/message-records.ts';
import { pageParameters, sliceAsked } from '../lists/parameters.ts';
import { pdfReply, sendPdf } from '../printing/send-pdf.ts';
import { idParams, idText, optionalParam, orNoBody, readerOf, receiptKey, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { attachedBytes } from './attachments.ts';
import { planFor } from './preview.ts';
import { readMessage } from './queries.ts';
import { sendAsked } from './queueing.ts';

const config = { access: 'admin' } as const;

export function sendRoutes(api: Api, { store }: Services): void {
  // The ids alone go into the receipt, which then holds nothing to forget.
  const queue = (request: FastifyRequest, ask: Ask & MessageEdit): z.infer<typeof messageRest.reply>[] =>
    restCommand(store, request, (write) => sendAsked(write, ask, receiptKey(request) !== undefined)).map(
      (id) => messageRest.write(readMessage(store.db, id)),
    );

  api.post(
    '/api/messages/preview',
    {
      config,
      schema: {
        summary: 'What an email would say, and to whom. It sends nothing, and works with email off',
        body: askRest.bodyNeeding('kind'),
        response: { 200: previewRest.reply },
      },
    },
    (request) => previewRest.write(planFor(readerOf(store, request), request.body as Ask).preview),
  );

  api.post(
    '/api/messages',
    {
      config,
      schema: {
        summary: 'Queue an email, or several if its attachments need them',
        body: newMessageRest.bodyNeeding('kind'),
        response: { 202: z.array(messageRest.reply) },
      },
    },
    (request, reply) => {
      reply.code(202);
      return queue(request, request.body as Ask);
    },
  );

  api.post(
    '/api/invoices/:id/send',
    {
      config,
      schema: {
        summary: 'Queue an invoice for its payer',
        params: idParams,
        body: orNoBody(messageEditRest.body),
        response: { 202: messageRest.reply },
      },
    },
    (request, reply) => {
      const [message] = queue(request, { ...request.body, kind: 'invoice', id: request.params.id });
      reply.code(202);
      return found(message, 'The email');
    },
  );
}

export function messageRoutes(api: Api, services: Services): void {
  const { store, readers, carrier } = services;

  api.get(
    '/api/messages',
    {
      config,
      schema: {
        summary: 'Emails, and how many match',
        querystring: z.strictObject({
          customer_id: optionalParam(idText).describe('Those to them, or about their home'),
          account_id: optionalParam(idText),
          kind: optionalParam(
            z
              .string()
              .transform((list) => list.split(','))
              .pipe(z.array(z.enum(MESSAGE_KINDS))),
          ).describe(`Any of ${MESSAGE_KINDS.join(', ')}, with commas between them`),
          about: optionalParam(idText).describe(
            'With `kind`: the id of the document, quote, invoice, credit note or job',
          ),
          state: optionalParam(z.enum(MESSAGE_STATES)),
          needsAttention: optionalParam(z.stringbool()),
          withWithdrawn: optionalParam(z.stringbool()),
          sortDesc: optionalParam(z.stringbool()),
          ...pageParameters,
        }),
        response: { 200: z.tuple([z.array(messageRest.reply), z.int()]) },
      },
    },
    ({ query }, reply) =>
      readers.send(reply, 'messagePage', {
        ...query,
        slice: sliceAsked(query),
        customerId: query.customer_id,
        accountId: query.account_id,
        kinds: query.kind,
        recordId: query.about,
      }),
  );

  api.get(
    '/api/messages/status',
    {
      config,
      schema: {
        summary: 'Whether email is on, and how the queue stands',
        response: { 200: sendingStatusSchema },
      },
    },
    (_request, reply) =>
      readers.send(reply, 'sendingStatus', { route: carrier?.route ?? 'off', from: carrier?.from ?? '' }),
  );

  api.get(
    '/api/messages/:id',
    { config, schema: { summary: 'One email', params: idParams, response: { 200: messageRest.reply } } },
    ({ params }) => messageRest.write(readMessage(store.db, params.id)),
  );

  api.get(
    '/api/messages/:id/attachments/:position',
    {
      config,
      schema: {
        summary: "One of an email's PDFs, counting from 0. A statement is made afresh for the same days",
        params: idParams.extend({ position: idText }),
        response: pdfReply,
      },
    },
    async ({ params }, reply) => {
      const row = messageKind.get(store.db, params.id);
      const attachment = found(row.attachments[params.position], 'The attachment');
      return sendPdf(
        reply,
        attachment.fileName.replace(/\.pdf$/, ''),
        await attachedBytes(services, row, attachment),
      );
    },
  );
}
