import { text } from '@pilotlight/sync-protocol/records/fields';
import { partFields } from '@pilotlight/sync-protocol/records/part';
import { partRest } from '@pilotlight/sync-protocol/wire/office';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { partKind } from '../../store/records.ts';
import { idParams, noContent, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { createPart, deletePart, updatePart } from './commands.ts';

export function inventoryRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;
  const { body } = restRecord(partFields);
  const newBody = restRecord(partFields).bodyNeeding('part');
  const { reply: record } = partRest;

  api.get(
    '/api/inventory',
    {
      config,
      schema: {
        summary: 'Every part, or those with each word of the search in their name or number',
        querystring: z.strictObject({ search: text.optional() }),
        response: { 200: z.array(record) },
      },
    },
    ({ query }, reply) => readers.send(reply, 'searchParts', query.search ?? ''),
  );

  api.get(
    '/api/inventory/:id',
    { config, schema: { summary: 'One part', params: idParams, response: { 200: record } } },
    ({ params }) => partRest.write(partKind.get(store.db, params.id)),
  );

  api.post(
    '/api/inventory',
    { config, schema: { summary: 'Add a part', body: newBody, response: { 201: record } } },
    (request, reply) => {
      reply.code(201);
      return restCommand(store, request, (write) => partRest.write(createPart(write, request.body)));
    },
  );

  api.put(
    '/api/inventory/:id',
    {
      config,
      schema: {
        summary: 'Change a part, or count its stock',
        params: idParams,
        body,
        response: { 200: record },
      },
    },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updatePart(write, request.params.id, request.body),
        read: ({ db }) => partRest.write(partKind.get(db, request.params.id)),
      }),
  );

  api.delete(
    '/api/inventory/:id',
    { config, schema: { summary: 'Delete a part', params: idParams, response: noContent } },
    (request, reply) => {
      restCommand(store, request, (write) => deletePart(write, request.params.id));
      return reply.code(204).send();
    },
  );
}
