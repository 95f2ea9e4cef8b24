import { QUOTE_STATUSES } from '@pilotlight/sync-protocol/records/quote';
import {
  newQuoteRest,
  quoteCountsSchema,
  quoteDraftRest,
  quoteRest,
} from '@pilotlight/sync-protocol/wire/quotes';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { quoteKind } from '../../store/quote-records.ts';
import { sendUpload } from '../files/send.ts';
import { pageParameters, sliceAsked } from '../lists/parameters.ts';
import { parameter } from '../paging.ts';
import { pdfReply, sendPdf } from '../printing/send-pdf.ts';
import { idParams, idText, noContent, optionalParam, readerOf, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { createQuote, discardQuote, updateQuote } from './drafts.ts';
import { quotePaper, quotePdf } from './pdfs.ts';
import { isSent } from './queries.ts';
import { readQuote } from './read.ts';

export function quoteRoutes(api: Api, services: Services): void {
  const { store, readers, printer } = services;
  const config = { access: 'admin' } as const;
  const one = { params: idParams, response: { 200: quoteRest.reply } };

  api.get(
    '/api/quotes',
    {
      config,
      schema: {
        summary: 'Quotes, and how many match',
        querystring: z.strictObject({
          status: optionalParam(z.enum(QUOTE_STATUSES)),
          search: optionalParam(parameter),
          customer_id: optionalParam(idText),
          account_id: optionalParam(idText),
          item_id: optionalParam(idText),
          sortDesc: optionalParam(z.stringbool()),
          ...pageParameters,
        }),
        response: { 200: z.tuple([z.array(quoteRest.reply), z.int()]) },
      },
    },
    ({ query }, reply) =>
      readers.send(reply, 'quotePage', {
        today: store.today(),
        slice: sliceAsked(query),
        status: query.status,
        search: query.search,
        customerId: query.customer_id,
        accountId: query.account_id,
        workReportId: query.item_id,
        sortDesc: query.sortDesc ?? false,
      }),
  );

  api.get(
    '/api/quotes/counts',
    {
      config,
      schema: { summary: 'How many quotes wait for somebody', response: { 200: quoteCountsSchema } },
    },
    (_request, reply) => readers.send(reply, 'quoteCounts', store.today()),
  );

  api.post(
    '/api/quotes',
    {
      config,
      schema: {
        summary: 'Start a draft quote',
        body: newQuoteRest.bodyNeeding('customerId'),
        response: { 201: quoteRest.reply },
      },
    },
    (request, reply) => {
      reply.code(201);
      return restCommand(store, request, (write) =>
        quoteRest.write(readQuote(write, createQuote(write, request.body))),
      );
    },
  );

  api.get('/api/quotes/:id', { config, schema: { summary: 'One quote', ...one } }, (request) =>
    quoteRest.write(readQuote(readerOf(store, request), request.params.id)),
  );

  api.put(
    '/api/quotes/:id',
    { config, schema: { summary: 'Change a draft quote', body: quoteDraftRest.body, ...one } },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updateQuote(write, request.params.id, request.body),
        read: (reader) => quoteRest.write(readQuote(reader, request.params.id)),
      }),
  );

  api.delete(
    '/api/quotes/:id',
    { config, schema: { summary: 'Discard a draft quote', params: idParams, response: noContent } },
    (request, reply) => {
      restCommand(store, request, (write) => discardQuote(write, request.params.id));
      return reply.code(204).send();
    },
  );

  api.get(
    '/api/quotes/:id/pdf',
    {
      config,
      schema: { summary: "A quote's PDF. A draft's is marked as one", params: idParams, response: pdfReply },
    },
    async ({ params: { id } }, reply) => {
      if (isSent(quoteKind.get(store.db, id))) return sendUpload(reply, store, await quotePdf(services, id));
      return sendPdf(reply, 'Draft quote', await printer('quote', quotePaper(store, id)));
    },
  );
}
