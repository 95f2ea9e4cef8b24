import {
  certificateCheckSchema,
  homePicksSchema,
  homeRest,
  tickedHomesSchema,
} from '@pilotlight/sync-protocol/wire/homes';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { sendZip, zipResponse } from '../files/send-zip.ts';
import { csvResponse, sendCsv } from '../lists/csv-reply.ts';
import { pageParameters, sliceAsked } from '../lists/parameters.ts';
import { parameter } from '../paging.ts';
import { idParams } from '../rest.ts';
import type { Services } from '../services.ts';
import type { CertifiedHome } from './homes-certificates.ts';
import { HOME_CSV_TITLES } from './homes-csv.ts';
import type { HomesQuery } from './homes-queries.ts';
import { zipOfCertificates } from './homes-zip.ts';
import { getAccount } from './queries.ts';

const config = { access: 'admin' } as const;

const MOST_SEARCHED = 100;

const searching = z.strictObject({
  quicksearch: parameter
    .max(MOST_SEARCHED, `Must be at most ${MOST_SEARCHED} characters`)
    .optional()
    .describe("What the customers' quicksearch takes"),
});

/** They are POSTs because thousands of ids do not fit in an address. Neither changes anything. */
function certificateRoutes(api: Api, { store, readers }: Services): void {
  const schema = { params: idParams, body: tickedHomesSchema };
  const ticked = (reply: FastifyReply, id: number, ids: number[]): Promise<CertifiedHome[]> =>
    readers.run(reply, 'certifiedHomes', {
      accountId: getAccount(store.db, id).id,
      ids,
      today: store.today(),
    });

  api.post(
    '/api/accounts/:id/certificates/check',
    {
      config,
      schema: {
        ...schema,
        summary: 'How many of these homes have a valid gas safety record, and which have none',
        response: { 200: certificateCheckSchema },
      },
    },
    async ({ params, body }, reply) => {
      const homes = await ticked(reply, params.id, body.customer_ids);
      const lacking = homes.flatMap(({ id, address, certificateState: state }) =>
        state === 'valid' ? [] : { id, address, state },
      );
      return { valid: homes.length - lacking.length, lacking };
    },
  );

  api.post(
    '/api/accounts/:id/certificates',
    {
      config,
      schema: {
        ...schema,
        summary: "These homes' valid gas safety records, as a zip",
        response: zipResponse('A zip of PDFs'),
      },
    },
    async ({ params, body }, reply) => {
      const zip = await zipOfCertificates(store.dataDir, await ticked(reply, params.id, body.customer_ids));
      return sendZip(reply, 'certificates.zip', zip);
    },
  );
}

export function homeRoutes(api: Api, services: Services): void {
  const { store, readers } = services;
  const schema = { params: idParams, querystring: searching };
  const asked = ({
    params,
    query,
  }: {
    params: { id: number };
    query: z.infer<typeof searching>;
  }): HomesQuery => ({
    accountId: getAccount(store.db, params.id).id,
    search: query.quicksearch ?? '',
    today: store.today(),
  });

  api.get(
    '/api/accounts/:id/homes',
    {
      config,
      schema: {
        ...schema,
        summary: "An account's homes, the soonest due first, and how many match",
        querystring: searching.extend(pageParameters),
        response: { 200: z.tuple([z.array(homeRest.reply), z.int()]) },
      },
    },
    (request, reply) =>
      readers.send(reply, 'homePage', { query: asked(request), slice: sliceAsked(request.query) }),
  );

  api.get(
    '/api/accounts/:id/homes/picks',
    {
      config,
      schema: {
        ...schema,
        summary: 'The ids of all the homes that match, and of those whose gas check needs booking',
        response: { 200: homePicksSchema },
      },
    },
    (request, reply) => readers.send(reply, 'homePicks', asked(request)),
  );

  api.get(
    '/api/accounts/:id/homesCSV',
    {
      config,
      schema: { ...schema, summary: 'Every home that matches, as homes.csv', response: csvResponse },
      exposeHeadRoute: false,
    },
    async (request, reply) => {
      const query = asked(request);
      const ids = await readers.run(reply, 'homesInOrder', query);
      return sendCsv(reply, {
        file: 'homes.csv',
        columns: HOME_CSV_TITLES,
        total: ids.length,
        lines: (start, end) =>
          readers.run(reply, 'homeCsvRows', { ids: ids.slice(start, end), today: query.today }),
      });
    },
  );

  certificateRoutes(api, services);
}
