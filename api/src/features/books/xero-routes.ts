import { xeroFilesSchema, xeroMarksSchema, xeroPapersSchema } from '@pilotlight/sync-protocol/wire/books';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { csvResponse, sendCsv } from '../lists/csv-reply.ts';
import { noContent, optionalParam, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { markExported } from './commands.ts';
import { checkedPeriod, periodParameters } from './period.ts';
import { paperWithKey } from './xero-files.ts';
import { XERO_COLUMNS } from './xero-rows.ts';

const config = { access: 'admin' } as const;
const XERO_FILE = { file: 'xero.csv', columns: XERO_COLUMNS };

// No download marks anything, since the server cannot know that it arrived. The caller says so once it has.
export function xeroRoutes(api: Api, { store, readers, exporters }: Services): void {
  api.get(
    '/api/xeroCSV',
    {
      config,
      exposeHeadRoute: false,
      schema: {
        summary: "The invoices and credit notes issued on those days, as one file in Xero's format",
        querystring: z.strictObject(periodParameters),
        response: csvResponse,
      },
    },
    async ({ query, signal }, reply) => {
      const keys = await exporters.run('xeroKeys', checkedPeriod(query), signal);
      return sendCsv(reply, {
        ...XERO_FILE,
        total: keys.length,
        lines: (start, end) =>
          exporters.run('xeroRows', {
            papers: Array.from(keys.subarray(start, end), paperWithKey),
            today: store.today(),
          }),
      });
    },
  );

  api.get(
    '/api/xeroFiles',
    {
      config,
      schema: {
        summary: 'How those days divide into files of at most 500 rows',
        querystring: z.strictObject({
          ...periodParameters,
          onlyNew: optionalParam(z.stringbool()).describe('Whether to leave out what is marked as exported'),
        }),
        response: { 200: xeroFilesSchema },
      },
    },
    ({ query }, reply) =>
      readers.send(reply, 'xeroFiles', { ...checkedPeriod(query), onlyNew: query.onlyNew ?? false }),
  );

  api.post(
    '/api/xeroFiles/download',
    { config, schema: { summary: 'One of those files', body: xeroPapersSchema, response: csvResponse } },
    async ({ body: { papers } }, reply) => {
      // Read before the reply begins, so that a missing invoice is refused and no file is left half sent.
      const lines = await readers.run(reply, 'xeroRows', { papers, today: store.today() });
      return sendCsv(reply, { ...XERO_FILE, total: 1, lines: async () => lines });
    },
  );

  api.put(
    '/api/xeroExports',
    {
      config,
      schema: {
        summary: 'Mark invoices and credit notes as exported, or as not exported',
        body: xeroMarksSchema,
        response: noContent,
      },
    },
    (request, reply) => {
      restCommand(store, request, (write) => markExported(write, request.body.papers, request.body.exported));
      return reply.code(204).send();
    },
  );
}
