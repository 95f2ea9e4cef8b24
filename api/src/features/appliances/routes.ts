import { applianceFields } from '@pilotlight/sync-protocol/records/appliance';
import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import { rowId } from '@pilotlight/sync-protocol/records/fields';
import { applianceRest } from '@pilotlight/sync-protocol/wire/listed';
import type { ListedAppliance } from '@pilotlight/sync-protocol/wire/listed';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { found, required } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { applianceKind, customerKind } from '../../store/records.ts';
import { requireReadableCustomer } from '../permissions.ts';
import { idParams, idText, readerOf, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { addAppliance, updateAppliance } from './commands.ts';
import { withWarranties } from './queries.ts';

function applianceReply(db: Db, appliance: Appliance): Rest<ListedAppliance> {
  return applianceRest.write(found(withWarranties(db, [appliance])[0], `Appliance ${appliance.id}`));
}

export function applianceRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const { reply: record } = applianceRest;

  api.get(
    '/api/appliances',
    {
      config: { access: 'staff' },
      schema: {
        summary: "A customer's appliances, those removed included",
        querystring: z.strictObject({ customer_id: idText }),
        response: { 200: z.array(record) },
      },
    },
    (request) => {
      requireReadableCustomer(readerOf(store, request), request.query.customer_id);
      const { id } = customerKind.get(store.db, request.query.customer_id);
      return withWarranties(store.db, applianceKind.of(store.db, [id])).map((appliance) =>
        applianceRest.write(appliance),
      );
    },
  );

  api.post(
    '/api/appliances',
    {
      config,
      schema: {
        summary: 'Add an appliance to a customer',
        body: restRecord(applianceFields.extend({ customerId: rowId })).bodyNeeding('customerId'),
        response: { 201: record },
      },
    },
    (request, reply) => {
      const fields = { ...request.body, customerId: required(request.body.customerId, 'customerId') };
      reply.code(201);
      return restCommand(store, request, (write) => applianceReply(write.db, addAppliance(write, fields)));
    },
  );

  api.put(
    '/api/appliances/:id',
    {
      config,
      schema: {
        summary: 'Correct an appliance, or mark it removed',
        params: idParams,
        body: restRecord(applianceFields).body,
        response: { 200: record },
      },
    },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updateAppliance(write, request.params.id, request.body),
        read: ({ db }) => applianceReply(db, applianceKind.get(db, request.params.id)),
      }),
  );
}
