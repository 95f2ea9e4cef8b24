import { DOCUMENT_KINDS, FIRST_DOCUMENT_KINDS } from '@pilotlight/sync-protocol/records/document';
import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { choice, requiredText } from '@pilotlight/sync-protocol/records/fields';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { deadlineAllowedBy, isGasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { dangerRest, documentRest } from '@pilotlight/sync-protocol/wire/documents';
import type { OfficeDocument } from '@pilotlight/sync-protocol/wire/documents';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { required } from '../../platform/problem.ts';
import { customerKind } from '../../store/records.ts';
import { linkReply, pathParams, sendLink, signedLink } from '../files/links.ts';
import { readableUpload } from '../files/readable.ts';
import { pageParameters, sliceAsked } from '../lists/parameters.ts';
import { pagingParameters, sliceOf } from '../paging.ts';
import { requireReadableCustomer } from '../permissions.ts';
import { idParams, idText, readerOf, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { documentsForDevices, documentsOfCustomers, issuedDocument } from './queries.ts';
import { voidDocument } from './voiding.ts';

const config = { access: 'staff' } as const;

const kindsParameter = z
  .string()
  .optional()
  .transform((typed) => (typed?.trim() ? typed.split(',') : [...FIRST_DOCUMENT_KINDS]))
  .pipe(z.array(choice(DOCUMENT_KINDS)))
  .describe(`Any of ${DOCUMENT_KINDS.join(', ')}, with commas between. Without it, the first three`);

function documentReply(document: IssuedDocument): Rest<OfficeDocument> {
  return documentRest.write({
    ...document,
    nextCheckDue: isGasRecord(document) ? deadlineAllowedBy(document) : null,
  });
}

function officeRoutes(api: Api, { store, readers }: Services): void {
  api.post(
    '/api/documents/:id/void',
    {
      config: { access: 'admin' },
      schema: {
        summary: "Void a mistaken document, for good. The customer's gas deadline follows back",
        params: idParams,
        body: restRecord(z.object({ reason: requiredText })).bodyNeeding('reason'),
        response: { 200: documentRest.reply },
      },
    },
    (request) =>
      restCommand(store, request, (write) => {
        voidDocument(write, request.params.id, required(request.body.reason, 'reason'));
        return documentReply(issuedDocument(write.db, request.params.id));
      }),
  );

  api.get(
    '/api/documents/dangers',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Unsafe appliances and failed tightness tests that have no warning notice, newest first',
        querystring: z.strictObject(pagingParameters),
        response: { 200: z.tuple([z.array(dangerRest.reply), z.int()]) },
      },
    },
    ({ query }, reply) => readers.send(reply, 'dangerPage', sliceOf(query)),
  );
}

export function documentRoutes(api: Api, services: Services): void {
  const { store } = services;

  api.get(
    '/api/jobsheets',
    {
      config,
      schema: {
        summary: "A customer's issued documents, and how many there are",
        querystring: z.strictObject({ customer_id: idText, kinds: kindsParameter, ...pageParameters }),
        response: { 200: z.tuple([z.array(documentRest.reply), z.int()]) },
      },
    },
    (request): [Rest<OfficeDocument>[], number] => {
      requireReadableCustomer(readerOf(store, request), request.query.customer_id);
      const { id } = customerKind.get(store.db, request.query.customer_id);
      const documentsOf = isAdmin(request.actor) ? documentsOfCustomers : documentsForDevices;
      const documents = documentsOf(store.db, [id]).filter(({ kind }) => request.query.kinds.includes(kind));
      const { offset, limit } = sliceAsked(request.query);
      return [
        documents.slice(offset, offset + limit).map((document) => documentReply(document)),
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

  officeRoutes(api, services);
}
