import { customerEdit } from '@pilotlight/sync-protocol/records/customer';
import { customerRest } from '@pilotlight/sync-protocol/wire/listed';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import type { Api } from '../../platform/http.ts';
import { customerKind } from '../../store/records.ts';
import { idParams, noContent, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { createCustomer, deleteCustomer, updateCustomer } from './commands.ts';

export function customerRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const { body } = restRecord(customerEdit);
  const newBody = restRecord(customerEdit).bodyNeeding('lastName');
  const { reply: record } = customerRest;

  api.post(
    '/api/customer',
    { config, schema: { summary: 'Add a customer', body: newBody, response: { 201: record } } },
    (request, reply) => {
      reply.code(201);
      return restCommand(store, request, (write) => customerRest.write(createCustomer(write, request.body)));
    },
  );

  api.get(
    '/api/customer/:id',
    { config, schema: { summary: 'One customer', params: idParams, response: { 200: record } } },
    ({ params }) => customerRest.write(customerKind.get(store.db, params.id)),
  );

  api.put(
    '/api/customer/:id',
    { config, schema: { summary: 'Change a customer', params: idParams, body, response: { 200: record } } },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updateCustomer(write, request.params.id, request.body),
        read: ({ db }) => customerRest.write(customerKind.get(db, request.params.id)),
      }),
  );

  api.delete(
    '/api/customer/:id',
    {
      config,
      schema: { summary: 'Delete a customer who has no jobs', params: idParams, response: noContent },
    },
    (request, reply) => {
      restCommand(store, request, (write) => deleteCustomer(write, request.params.id));
      return reply.code(204).send();
    },
  );
}
