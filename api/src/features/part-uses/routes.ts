import { day, flag, rowId } from '@pilotlight/sync-protocol/records/fields';
import { partLineFields, partOrderSchema } from '@pilotlight/sync-protocol/records/part-use';
import { officePartUseSchema } from '@pilotlight/sync-protocol/wire/follow-up';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { required } from '../../platform/problem.ts';
import { partKind, partUseKind, workReportKind } from '../../store/records.ts';
import { idParams, idText, noContent, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { acknowledgeUse, markOrdered, removePartUse, addPartUse } from './commands.ts';

const config = { access: 'admin' } as const;
const useRest = restRecord(officePartUseSchema);
const orderRest = restRecord(partOrderSchema);

function followingUpRoutes(api: Api, { store }: Services): void {
  api.post(
    '/api/partUses/:id/acknowledge',
    {
      config,
      schema: {
        summary: "Clear a use's flag. With takeOff, one that arrived after a count comes off stock",
        params: idParams,
        body: restRecord(z.object({ takeOff: flag })).body,
        response: { 200: useRest.reply },
      },
    },
    (request) =>
      restCommand(store, request, (write) =>
        useRest.write(acknowledgeUse(write, request.params.id, request.body.takeOff ?? false)),
      ),
  );

  api.post(
    '/api/partOrders/:id/ordered',
    {
      config,
      schema: {
        summary: "Mark a part that an engineer asked for as ordered, and add it to the job's parts on order",
        params: idParams,
        response: { 200: orderRest.reply },
      },
    },
    (request) =>
      restCommand(store, request, (write) => orderRest.write(markOrdered(write, request.params.id))),
  );
}

export function partUseRoutes(api: Api, services: Services): void {
  const { store } = services;

  api.get(
    '/api/partUses',
    {
      config,
      schema: {
        summary: 'The parts used on a job',
        querystring: z.strictObject({ item_id: idText }),
        response: { 200: z.array(useRest.reply) },
      },
    },
    ({ query }) =>
      partUseKind
        .of(store.db, [workReportKind.get(store.db, query.item_id).id])
        .map((use) => useRest.write(use)),
  );

  api.post(
    '/api/partUses',
    {
      config,
      schema: {
        summary: 'Use a part on a job: one from the inventory by partId, or a typed one',
        body: restRecord(
          partLineFields.extend({ workReportId: rowId, partId: rowId, usedOn: day }),
        ).bodyNeeding('workReportId'),
        response: { 201: useRest.reply },
      },
    },
    (request, reply) => {
      const { workReportId, partId, quantity = 1, usedOn = store.today(), ...typed } = request.body;
      reply.code(201);
      return restCommand(store, request, (write) => {
        const { part, partNumber = '' } = partId === undefined ? typed : partKind.get(write.db, partId);
        const line = { part: required(part, 'part'), partNumber, quantity, usedOn, partId };
        return useRest.write(
          addPartUse(write, { ...line, workReportId: required(workReportId, 'workReportId') }),
        );
      });
    },
  );

  api.delete(
    '/api/partUses/:id',
    { config, schema: { summary: 'Remove a part from a job', params: idParams, response: noContent } },
    (request, reply) => {
      restCommand(store, request, (write) => removePartUse(write, request.params.id));
      return reply.code(204).send();
    },
  );

  followingUpRoutes(api, services);
}
