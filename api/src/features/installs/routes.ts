import { installRest, installTicksRest } from '@pilotlight/sync-protocol/wire/installs';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { workReportKind } from '../../store/records.ts';
import { idText, noContent, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { tickInstall } from './commands.ts';

const config = { access: 'admin' } as const;

export function installRoutes(api: Api, { readers, store }: Services): void {
  api.get(
    '/api/installs',
    {
      config,
      schema: {
        summary: "A job's installs, whether or not they have been registered and notified",
        querystring: z.strictObject({ item_id: idText }),
        response: { 200: z.array(installRest.reply) },
      },
    },
    ({ query }, reply) =>
      readers.send(reply, 'installsOnJob', workReportKind.get(store.db, query.item_id).id),
  );

  api.post(
    '/api/installs/tick',
    {
      config,
      schema: {
        summary:
          'Set warranty, notification or both on the install with this documentId or, with none, item_id',
        body: installTicksRest.body,
        response: noContent,
      },
    },
    (request, reply) => {
      restCommand(store, request, (write) => tickInstall(write, request.body));
      return reply.code(204).send();
    },
  );
}
