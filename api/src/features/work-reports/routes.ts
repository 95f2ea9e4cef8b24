import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { bookingFields, workReportEdit } from '@pilotlight/sync-protocol/records/work-report';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { customerRest, listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { customerKind } from '../../store/records.ts';
import { readableJob, requireReadableCustomer, workableJob } from '../permissions.ts';
import { idParams, noContent, readerOf, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { createWorkReport, deleteWorkReport, updateWorkReport } from './commands.ts';
import { setCommentsText } from './comment-commands.ts';
import { jobsOfCustomers, jobsVisitedOn } from './queries.ts';
import { commentsReply, reportReplies, reportReply } from './replies.ts';

const report = listedReportRest.reply;

function readingRoutes(api: Api, { store }: Services): void {
  const config = { access: 'staff' } as const;
  const { db } = store;

  api.get(
    '/api/items/:id',
    {
      config,
      schema: {
        summary: 'A work report and its customer. An engineer gets no office-only field',
        params: idParams,
        response: { 200: z.tuple([report, customerRest.partialReply]) },
      },
    },
    (request): [Rest<ListedReport>, Partial<Rest<Customer>>] => {
      const job = readableJob(readerOf(store, request), request.params.id);
      return [reportReply(db, job.id), customerRest.write(customerKind.get(db, job.customerId))];
    },
  );

  api.get(
    '/api/items/myWRs',
    {
      config,
      schema: {
        summary: "The caller's jobs: today's, then tomorrow's",
        response: { 200: z.array(z.array(report)) },
      },
    },
    ({ actor }) =>
      [0, 1].map((ahead) => reportReplies(db, jobsVisitedOn(db, actor.id, addDays(store.today(), ahead)))),
  );

  api.get(
    '/api/items/prevWR/:id',
    {
      config,
      schema: {
        summary: "A customer's work reports, newest first",
        params: idParams,
        response: { 200: z.array(report) },
      },
    },
    (request) => {
      requireReadableCustomer(readerOf(store, request), request.params.id);
      return reportReplies(db, jobsOfCustomers(db, [customerKind.get(db, request.params.id).id]));
    },
  );
}

function writingRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;

  api.post(
    '/api/items/:id',
    {
      config,
      schema: {
        summary: 'Add a work report for the customer with this id',
        params: idParams,
        body: restRecord(bookingFields.omit({ customerId: true })).body,
        response: { 201: report },
      },
    },
    (request, reply) => {
      const fields = { ...request.body, customerId: request.params.id };
      reply.code(201);
      return restCommand(store, request, (write) =>
        reportReply(write.db, createWorkReport(write, fields).id),
      );
    },
  );

  api.put(
    '/api/items/:id',
    {
      config,
      schema: {
        summary: 'Change a work report',
        params: idParams,
        body: restRecord(workReportEdit).body,
        response: { 200: report },
      },
    },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updateWorkReport(write, request.params.id, request.body),
        read: ({ db }) => reportReply(db, request.params.id),
      }),
  );

  api.put(
    '/api/items/engineer/:id',
    {
      config: { access: 'staff' },
      schema: {
        summary: "Add to a job's comments, or replace the caller's own",
        params: idParams,
        body: z.object({ engComments: z.string('Must be text').trim().nullish() }, 'Send a JSON object'),
        response: { 200: listedReportRest.partialReply },
      },
    },
    (request) =>
      restEdit(store, request, {
        edit: (write) =>
          request.body.engComments === undefined
            ? workableJob(write, request.params.id)
            : setCommentsText(write, request.params.id, request.body.engComments ?? ''),
        read: (reader) => commentsReply(reader, request.params.id),
      }),
  );

  api.delete(
    '/api/items/:id',
    {
      config,
      schema: {
        summary: 'Delete a job with its visits, comments and images',
        params: idParams,
        response: noContent,
      },
    },
    (request, reply) => {
      restCommand(store, request, (write) => deleteWorkReport(write, request.params.id));
      return reply.code(204).send();
    },
  );
}

export function workReportRoutes(api: Api, services: Services): void {
  readingRoutes(api, services);
  writingRoutes(api, services);
}
