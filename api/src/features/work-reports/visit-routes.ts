import { visitFields } from '@pilotlight/sync-protocol/records/visit';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { visitRest } from '@pilotlight/sync-protocol/wire/listed';
import type { NamedVisit } from '@pilotlight/sync-protocol/wire/listed';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import type { Db } from '../../store/database.ts';
import { userKind, visitKind } from '../../store/records.ts';
import { readableJob } from '../permissions.ts';
import { idParams, noContent, readerOf, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { followVisits } from './follow-visits.ts';
import { visitsOfJobs } from './queries.ts';
import { assignEngineer, unassignEngineer, updateVisit } from './visit-commands.ts';

function visitReply(db: Db, visit: Visit): Rest<NamedVisit> {
  return visitRest.write({ ...visit, name: userKind.get(db, visit.userId).name });
}

/** REST calls a visit an assignment, and keeps it under appUsers. */
export function visitRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const { reply: record } = visitRest;

  api.get(
    '/api/appUsers/:id',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The assignments of the job with this id',
        params: idParams,
        response: { 200: z.array(record) },
      },
    },
    (request) => {
      const job = readableJob(readerOf(store, request), request.params.id);
      return visitsOfJobs(store.db, [job.id]).map((visit) => visitRest.write(visit));
    },
  );

  api.post(
    '/api/appUsers',
    {
      config,
      schema: {
        summary: 'Assign an engineer to a job',
        body: restRecord(visitFields).bodyNeeding('workReportId', 'userId'),
        response: { 201: record },
      },
    },
    (request, reply) => {
      reply.code(201);
      return restCommand(store, request, (write) =>
        visitReply(write.db, assignEngineer(write, request.body)),
      );
    },
  );

  api.put(
    '/api/appUsers/:id',
    {
      config,
      schema: {
        summary: "Change an assignment's dates, slot, length or status, or hand it to another engineer",
        params: idParams,
        querystring: z.object({
          withJob: z.stringbool().optional().describe('Whether the job moves too, once all its visits have'),
        }),
        body: restRecord(visitFields.omit({ workReportId: true })).body,
        response: { 200: record },
      },
    },
    (request) =>
      restEdit(store, request, {
        edit(write) {
          const { workReportId } = updateVisit(write, request.params.id, request.body);
          if (request.query.withJob) followVisits(write, workReportId);
        },
        read: ({ db }) => visitReply(db, visitKind.get(db, request.params.id)),
      }),
  );

  api.delete(
    '/api/appUsers/:id',
    {
      config,
      schema: { summary: 'Remove the assignment with this id', params: idParams, response: noContent },
    },
    (request, reply) => {
      restCommand(store, request, (write) => unassignEngineer(write, request.params.id));
      return reply.code(204).send();
    },
  );
}
