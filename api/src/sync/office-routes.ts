import { choice } from '@pilotlight/sync-protocol/records/fields';
import { dismissNoticesSchema, noticeSchema } from '@pilotlight/sync-protocol/wire/notices';
import {
  acceptReplySchema,
  attachReplySchema,
  attachRequestSchema,
  PARKED_STATES,
  parkedItemSchema,
} from '@pilotlight/sync-protocol/wire/parked';
import * as z from 'zod';
import { pagingParameters, sliceOf } from '../features/paging.ts';
import { idParams, noContent, restCommand } from '../features/rest.ts';
import type { Services } from '../features/services.ts';
import type { Api } from '../platform/http.ts';
import { dismissNotices, noticePage } from './notices.ts';
import { acceptCallOut, attachParked, dismissParked } from './parked-commands.ts';
import { piecesOnCallOut, piecesToAttach } from './parked-pieces.ts';
import { parkedOnSameJob, parkedPage } from './parked-queries.ts';

const config = { access: 'admin' } as const;

export function parkedRoutes(api: Api, services: Services): void {
  const { store } = services;

  api.get(
    '/api/parked',
    {
      config,
      schema: {
        summary: 'Work from devices that could not be applied',
        querystring: z.strictObject({ state: choice(PARKED_STATES).default('waiting'), ...pagingParameters }),
        response: { 200: z.tuple([z.array(parkedItemSchema), z.int()]) },
      },
    },
    ({ query }) => parkedPage(services, query.state, sliceOf(query)),
  );

  api.get(
    '/api/parked/:id/same-job',
    {
      config,
      schema: {
        summary: 'This parked work and what else is waiting from its job, in the order that it was done',
        params: idParams,
        response: { 200: z.array(parkedItemSchema) },
      },
    },
    ({ params }) => parkedOnSameJob(services, params.id),
  );

  api.post(
    '/api/parked/:id/attach',
    {
      config,
      schema: {
        summary: "Apply parked work to a job, as its author's",
        params: idParams,
        body: attachRequestSchema,
        response: { 200: attachReplySchema },
      },
    },
    async (request) => {
      const { params, body } = request;
      const pieces = await piecesToAttach(store, params.id, body);
      return restCommand(store, request, (write) => attachParked(write, { ...body, id: params.id, pieces }));
    },
  );

  api.post(
    '/api/parked/:id/accept',
    {
      config,
      schema: {
        summary: "Make a parked call-out's job as it was logged, with the work that waits on it",
        params: idParams,
        response: { 200: acceptReplySchema },
      },
    },
    async (request) => {
      const pieces = await piecesOnCallOut(store, request.params.id);
      return restCommand(store, request, (write) => acceptCallOut(write, request.params.id, pieces));
    },
  );

  api.post(
    '/api/parked/:id/dismiss',
    { config, schema: { summary: 'Take parked work off the list', params: idParams, response: noContent } },
    (request, reply) => {
      restCommand(store, request, (write) => dismissParked(write, request.params.id));
      return reply.code(204).send();
    },
  );
}

export function noticeRoutes(api: Api, { store }: Services): void {
  api.get(
    '/api/notices',
    {
      config,
      schema: {
        summary: 'Work recovered after a restore, and edits that clashed',
        querystring: z.strictObject(pagingParameters),
        response: { 200: z.tuple([z.array(noticeSchema), z.int()]) },
      },
    },
    ({ query }) => noticePage(store.db, sliceOf(query)),
  );

  api.post(
    '/api/notices/dismiss',
    {
      config,
      schema: { summary: 'Take notices off the list', body: dismissNoticesSchema, response: noContent },
    },
    (request, reply) => {
      restCommand(store, request, (write) => dismissNotices(write, request.body.ids));
      return reply.code(204).send();
    },
  );
}
