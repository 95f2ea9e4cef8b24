import { draftRest, fromJobsRest, invoiceRest, unchargedRest } from '@pilotlight/sync-protocol/wire/invoices';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { required } from '../../platform/problem.ts';
import { listParameters, listRequest } from '../lists/parameters.ts';
import { idParams, noContent, readerOf, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { createDraft, discardDraft, updateDraft } from './drafts.ts';
import { draftFromJobs, markUncharged } from './from-jobs.ts';
import { invoiceList } from './list-columns.ts';
import { readInvoice } from './read.ts';

export function invoiceRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;
  const { reply: record } = invoiceRest;
  const { body } = draftRest;

  api.get(
    '/api/invoices',
    {
      config,
      schema: {
        summary: 'Invoices and drafts, and how many match',
        querystring: listParameters(invoiceList(store.db)),
        response: { 200: z.tuple([z.array(record), z.int()]) },
      },
    },
    ({ query }, reply) => readers.send(reply, 'invoicePage', listRequest(query, store.today())),
  );

  api.post(
    '/api/invoices',
    { config, schema: { summary: 'Start a draft invoice', body, response: { 201: record } } },
    (request, reply) => {
      reply.code(201);
      return restCommand(store, request, (write) =>
        invoiceRest.write(readInvoice(write, createDraft(write, request.body))),
      );
    },
  );

  api.post(
    '/api/invoices/fromJobs',
    {
      config,
      schema: {
        summary:
          "A draft for one payer's jobs, from their costs, parts and job sheets, or the one that they are on",
        body: fromJobsRest.bodyNeeding('workReportIds'),
        response: { 201: record },
      },
    },
    (request, reply) => {
      reply.code(201);
      const { workReportIds, invoiceAgain } = request.body;
      return restCommand(store, request, (write) => {
        const id = draftFromJobs(write, required(workReportIds, 'workReportIds'), invoiceAgain);
        return invoiceRest.write(readInvoice(write, id));
      });
    },
  );

  api.get(
    '/api/invoices/:id',
    {
      config,
      schema: {
        summary: 'One invoice, with its credit notes and payments',
        params: idParams,
        response: { 200: record },
      },
    },
    (request) => invoiceRest.write(readInvoice(readerOf(store, request), request.params.id)),
  );

  api.put(
    '/api/invoices/:id',
    { config, schema: { summary: 'Change a draft', params: idParams, body, response: { 200: record } } },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updateDraft(write, request.params.id, request.body),
        read: (reader) => invoiceRest.write(readInvoice(reader, request.params.id)),
      }),
  );

  api.delete(
    '/api/invoices/:id',
    { config, schema: { summary: 'Discard a draft', params: idParams, response: noContent } },
    (request, reply) => {
      restCommand(store, request, (write) => discardDraft(write, request.params.id));
      return reply.code(204).send();
    },
  );

  api.put(
    '/api/items/:id/noCharge',
    {
      config,
      schema: {
        summary: 'Mark a job as covered by a plan or not charged for. A null reason takes the mark away',
        params: idParams,
        body: unchargedRest.bodyNeeding('reason'),
        response: { 200: unchargedRest.reply },
      },
    },
    (request) => {
      const { reason = null } = request.body;
      restCommand(store, request, (write) => markUncharged(write, request.params.id, reason));
      return { reason };
    },
  );
}
