import type { ListedDocument } from '@pilotlight/sync-protocol/records/document';
import { documentRest } from '@pilotlight/sync-protocol/wire/documents';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { customerKind } from '../../store/records.ts';
import { linkReply, pathParams, sendLink, signedLink } from '../files/links.ts';
import { readableUpload } from '../files/readable.ts';
import { pageParameters, sliceAsked } from '../lists/parameters.ts';
import { requireReadableCustomer } from '../permissions.ts';
import { idText, readerOf } from '../rest.ts';
import type { Services } from '../services.ts';
import { documentsOfCustomers } from './queries.ts';

const config = { access: 'staff' } as const;

export function documentRoutes(api: Api, services: Services): void {
  const { store } = services;

  api.get(
    '/api/jobsheets',
    {
      config,
      schema: {
        summary: "A customer's issued documents, and how many there are",
        querystring: z.strictObject({ customer_id: idText, ...pageParameters }),
        response: { 200: z.tuple([z.array(documentRest.reply), z.int()]) },
      },
    },
    (request): [Rest<ListedDocument>[], number] => {
      requireReadableCustomer(readerOf(store, request), request.query.customer_id);
      const { id } = customerKind.get(store.db, request.query.customer_id);
      const documents = documentsOfCustomers(store.db, [id]);
      const { offset, limit } = sliceAsked(request.query);
      return [
        documents.slice(offset, offset + limit).map((document) => documentRest.write(document)),
        documents.length,
      ];
    },
  );

  api.get(
    '/api/jobsheets/file/:path',
    {
      config,
      schema: { summary: "A signed link to a document's PDF", params: pathParams, response: linkReply },
    },
    (request, reply) =>
      sendLink(
        reply,
        signedLink(services, readableUpload(readerOf(store, request), request.params.path).path),
      ),
  );
}
