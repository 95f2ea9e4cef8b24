import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import { BOOK_NAMES, BOOK_PATHS } from '@pilotlight/sync-protocol/wire/books';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { invalid } from '../../platform/problem.ts';
import { customerKind } from '../../store/records.ts';
import { getAccount } from '../accounts/queries.ts';
import { csvResponse, sendCsv } from '../lists/csv-reply.ts';
import { listParameters, listRequest } from '../lists/parameters.ts';
import { pdfReply, sendPdf } from '../printing/send-pdf.ts';
import { idParams } from '../rest.ts';
import type { Services } from '../services.ts';
import { BOOKS } from './csv-files.ts';
import { checkedPeriod, periodParameters } from './period.ts';

const config = { access: 'admin' } as const;

export function bookCsvRoutes(api: Api, { store, exporters }: Services): void {
  for (const name of BOOK_NAMES) {
    const file = `${name}.csv`;
    const schema = {
      summary: `Every match as ${file}. It ignores page and size`,
      querystring: listParameters(BOOKS[name].list(store.db)),
      response: csvResponse,
    };
    api.get(BOOK_PATHS[name], { config, schema, exposeHeadRoute: false }, async (request, reply) => {
      const { query } = listRequest(request.query, store.today());
      const ids = await exporters.run('bookIds', { name, query }, request.signal);
      return sendCsv(reply, {
        file,
        columns: BOOKS[name].titles.map((title) => ({ title })),
        total: ids.length,
        lines: (start, end) =>
          exporters.run('bookRows', { name, ids: [...ids.subarray(start, end)], today: query.today }),
      });
    });
  }
}

export function statementRoutes(api: Api, { store, readers, printer }: Services): void {
  function statementAt(url: string, summary: string, payerWith: (id: number) => Payer): void {
    const schema = {
      summary,
      description: 'With no `from` it starts at their first invoice. It ends today at the latest.',
      params: idParams,
      querystring: z.strictObject(periodParameters),
      response: pdfReply,
    };
    api.get(url, { config, schema, exposeHeadRoute: false }, async ({ params, query }, reply) => {
      const today = store.today();
      const { from, to = today } = checkedPeriod(query);
      if (from && from > today) throw invalid({ from: 'Cannot be in the future' });
      const asked = { payer: payerWith(params.id), from, to: to < today ? to : today };
      const statement = await readers.run(reply, 'readStatement', asked);
      return sendPdf(
        reply,
        `Statement ${asked.to} ${statement.payerName}`,
        await printer('statement', statement),
      );
    });
  }

  statementAt(
    '/api/customer/:id/statement',
    "A customer's statement, without what their landlord pays",
    (id) => ({
      customerId: customerKind.get(store.db, id).id,
      accountId: null,
    }),
  );
  statementAt('/api/accounts/:id/statement', "An account's statement", (id) => ({
    customerId: null,
    accountId: getAccount(store.db, id).id,
  }));
}
