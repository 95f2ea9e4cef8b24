import { randomUUID } from 'node:crypto';
import { uid } from '@pilotlight/sync-protocol/records/fields';
import { forgottenReplySchema, forgottenRequestSchema } from '@pilotlight/sync-protocol/wire/forgotten';
import {
  locateByUidReplySchema,
  locateReplySchema,
  pullReplySchema,
  pullRequestSchema,
} from '@pilotlight/sync-protocol/wire/pull';
import { pushReplySchema, pushRequestSchema } from '@pilotlight/sync-protocol/wire/push';
import { receiptsReplySchema, receiptsRequestSchema } from '@pilotlight/sync-protocol/wire/receipts';
import { seenReplySchema, seenRequestSchema } from '@pilotlight/sync-protocol/wire/seen';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { jobKnownAs } from '../features/call-outs/queries.ts';
import { readableUpload } from '../features/files/readable.ts';
import { sendUpload } from '../features/files/send.ts';
import { readableJob } from '../features/permissions.ts';
import { idParams, readerOf } from '../features/rest.ts';
import type { Services } from '../features/services.ts';
import { profileOf } from '../features/users/sign-in-routes.ts';
import { logFault } from '../platform/http.ts';
import type { Api } from '../platform/http.ts';
import { customerKind } from '../store/records.ts';
import { runCommand } from '../store/write.ts';
import { deviceRoutes } from './device-routes.ts';
import { noteDeviceReport } from './devices.ts';
import { whichAreForgotten } from './forgotten.ts';
import { handInRoutes } from './hand-in-routes.ts';
import { noticeRoutes, parkedRoutes } from './office-routes.ts';
import { pokeRoutes } from './pokes.ts';
import { replyBody } from './pull-reply.ts';
import { pullTurns } from './pull-turns.ts';
import { pull } from './pull.ts';
import { push, pushUpload } from './push.ts';
import type { Pusher } from './push.ts';
import { missingReceipts } from './receipts.ts';
import { noteVisitsSeen } from './seen.ts';
import { withUploadedOperation } from './upload-form.ts';

const config = { access: 'staff' } as const;

type Stamp = () => { serverId: string; serverTime: number };

function pullingRoutes(api: Api, { store, settings }: Services, stamp: Stamp): void {
  const turnOf = pullTurns();
  api.post(
    '/api/sync/pull',
    {
      config,
      decompress: { requestEncodings: ['gzip'] },
      schema: {
        summary: 'The packs that differ from those held',
        body: pullRequestSchema,
        response: { 200: pullReplySchema },
      },
    },
    async (request, reply) => {
      await turnOf(request.body);
      if (request.body.device) noteDeviceReport(store, request.actor, request.body.device);
      const reader = readerOf(store, request);
      const body = replyBody({
        ...stamp(),
        today: reader.today,
        profile: profileOf(request.actor, settings),
        ...pull(reader, request.body),
      });
      reply.type('application/json; charset=utf-8');
      return body as never;
    },
  );

  api.get(
    '/api/sync/locate/:id',
    {
      config,
      schema: { summary: 'Whose pack holds a job', params: idParams, response: { 200: locateReplySchema } },
    },
    (request) => {
      const job = readableJob(readerOf(store, request), request.params.id);
      return { workReportId: job.id, customerUid: customerKind.get(store.db, job.customerId).uid };
    },
  );

  api.get(
    '/api/sync/locate/uid/:uid',
    {
      config,
      schema: {
        summary: "Whose pack holds a job, by its uid or a call-out's",
        params: z.object({ uid }),
        response: { 200: locateByUidReplySchema },
      },
    },
    (request) => {
      const job = readableJob(readerOf(store, request), jobKnownAs(store.db, request.params.uid)?.id ?? 0);
      const customerUid = customerKind.get(store.db, job.customerId).uid;
      return { workReportId: job.id, workReportUid: job.uid, customerUid };
    },
  );

  api.get(
    '/api/sync/bytes/:path',
    {
      config,
      schema: { summary: 'The bytes of a file that a pack lists', params: z.object({ path: z.string() }) },
    },
    (request, reply) =>
      sendUpload(reply, store, readableUpload(readerOf(store, request), request.params.path)),
  );

  api.post(
    '/api/sync/seen',
    {
      config,
      schema: {
        summary: 'Note that visits have reached the phone',
        body: seenRequestSchema,
        response: { 200: seenReplySchema },
      },
    },
    ({ actor, body }) => {
      runCommand(store, { actor, source: 'sync' }, (write) => noteVisitsSeen(write, body));
      return stamp();
    },
  );
}

function pushingRoutes(api: Api, { store }: Services, stamp: Stamp): void {
  const response = { 200: pushReplySchema };
  const isExpected = ({ expectedServerId }: { expectedServerId?: string }): boolean =>
    expectedServerId === undefined || expectedServerId === stamp().serverId;
  const pusherOf = ({ actor, log }: Pick<FastifyRequest, 'actor' | 'log'>): Pusher => ({
    store,
    actor,
    onFault: (error) => logFault(log, error),
  });

  api.post(
    '/api/sync/push',
    { config, schema: { summary: 'Apply queued operations', body: pushRequestSchema, response } },
    (request) => {
      const arrivals = request.body.operations.map((operation) => ({ operation }));
      return { ...stamp(), results: isExpected(request.body) ? push(pusherOf(request), arrivals) : [] };
    },
  );

  api.post(
    '/api/sync/upload',
    {
      config: { ...config, form: { file: 'bytes', text: 'request' } },
      schema: { summary: 'Apply one operation that has bytes: multipart `request` and `bytes`', response },
    },
    (request) =>
      withUploadedOperation(store, request, async (sent, upload) => {
        const results = isExpected(sent)
          ? await pushUpload(pusherOf(request), { operation: sent.operation, upload })
          : [];
        return { ...stamp(), results };
      }),
  );

  api.post(
    '/api/sync/receipts',
    {
      config,
      schema: {
        summary: 'Which operations have no receipt',
        body: receiptsRequestSchema,
        response: { 200: receiptsReplySchema },
      },
    },
    (request) => ({ ...stamp(), missing: missingReceipts(readerOf(store, request), request.body) }),
  );

  api.post(
    '/api/sync/forgotten',
    {
      config,
      schema: {
        summary: "Which of the records that a device names are a forgotten customer's",
        body: forgottenRequestSchema,
        response: { 200: forgottenReplySchema },
      },
    },
    ({ body }) => ({ ...stamp(), ...whichAreForgotten(store.db, body.uids) }),
  );
}

export function syncRoutes(api: Api, services: Services): void {
  const serverId = randomUUID();
  const stamp: Stamp = () => ({ serverId, serverTime: services.store.clock() });
  pullingRoutes(api, services, stamp);
  pushingRoutes(api, services, stamp);
  pokeRoutes(api, services.store);
  handInRoutes(api, services.store, stamp);
  deviceRoutes(api, services.store);
  parkedRoutes(api, services);
  noticeRoutes(api, services);
}
