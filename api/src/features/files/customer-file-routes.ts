import type { CustomerFile } from '@pilotlight/sync-protocol/records/upload';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { customerFileRest } from '@pilotlight/sync-protocol/wire/uploads';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { customerFileKind, customerKind } from '../../store/records.ts';
import { pageParameters, sliceAsked } from '../lists/parameters.ts';
import { requireReadableCustomer } from '../permissions.ts';
import { idParams, idText, noContent, readerOf, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { addCustomerFile, deleteCustomerFile } from './commands.ts';
import { DESCRIBED_FORM, descriptionIn, FILE_FIELD, FORM_HELP, success } from './described-form.ts';
import { linkReply, pathParams, sendLink, signedLink } from './links.ts';
import { withUploadForm } from './multipart.ts';
import { readableUpload } from './readable.ts';

export function customerFileRoutes(api: Api, services: Services): void {
  const { store } = services;
  const { reply: record } = customerFileRest;
  const querystring = z.strictObject({ customer_id: idText });

  api.get(
    '/api/CustomerFiles',
    {
      config: { access: 'staff' },
      schema: {
        summary: "A customer's files, and how many there are",
        querystring: querystring.extend(pageParameters),
        response: { 200: z.tuple([z.array(record), z.int()]) },
      },
    },
    (request): [Rest<CustomerFile>[], number] => {
      requireReadableCustomer(readerOf(store, request), request.query.customer_id);
      const files = customerFileKind.of(store.db, [customerKind.get(store.db, request.query.customer_id).id]);
      const { offset, limit } = sliceAsked(request.query);
      return [files.slice(offset, offset + limit).map((file) => customerFileRest.write(file)), files.length];
    },
  );

  api.get(
    '/api/CustomerFiles/:path',
    {
      config: { access: 'staff' },
      schema: { summary: 'A signed link to a file', params: pathParams, response: linkReply },
    },
    (request, reply) => {
      const { path } = readableUpload(readerOf(store, request), request.params.path);
      return sendLink(reply, signedLink(services, path));
    },
  );

  api.post(
    '/api/CustomerFiles',
    {
      config: { access: 'admin', form: DESCRIBED_FORM },
      schema: {
        summary: 'Add a file to a customer',
        description: FORM_HELP,
        querystring,
        response: { 201: record.and(success) },
      },
    },
    (request, reply) =>
      withUploadForm({ store, request, fileField: FILE_FIELD, maxBytes: LIMITS.fileBytes }, (form) => {
        const fields = { customerId: request.query.customer_id, description: descriptionIn(form) };
        reply.code(201);
        return restCommand(store, request, (write) => ({
          ...customerFileRest.write(addCustomerFile(write, { ...fields, upload: form.upload })),
          success: true as const,
        }));
      }),
  );

  api.delete(
    '/api/CustomerFiles',
    {
      config: { access: 'admin' },
      schema: { summary: 'Delete a file', querystring: idParams, response: noContent },
    },
    (request, reply) => {
      restCommand(store, request, (write) => deleteCustomerFile(write, request.query.id));
      return reply.code(204).send();
    },
  );
}
