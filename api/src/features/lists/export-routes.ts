import type { Api } from '../../platform/http.ts';
import type { Services } from '../services.ts';
import { CUSTOMER_CSV_COLUMNS, REPORT_CSV_COLUMNS } from './csv-columns.ts';
import { csvResponse, sendCsv } from './csv-reply.ts';
import { listParameters, listRequest } from './parameters.ts';
import { LISTS } from './queries.ts';

const EXPORTS = [
  { url: '/api/customerCSV', list: 'customers', file: 'customer.csv', columns: CUSTOMER_CSV_COLUMNS },
  { url: '/api/itemCSV', list: 'reports', file: 'work-reports.csv', columns: REPORT_CSV_COLUMNS },
] as const;

export function exportRoutes(api: Api, { store, exporters }: Services): void {
  for (const { url, list, file, columns } of EXPORTS) {
    const schema = {
      summary: `Every match as ${file}. It takes the list's filters and sort, and ignores page and size`,
      querystring: listParameters(LISTS[list]),
      response: csvResponse,
    };
    api.get(url, { config: { access: 'admin' }, schema, exposeHeadRoute: false }, async (request, reply) => {
      const { query } = listRequest(request.query, store.today());
      const ids = await exporters.run('exportIds', { list, query }, request.signal);
      return sendCsv(reply, {
        file,
        columns,
        total: ids.length,
        lines: (start, end) =>
          exporters.run('exportRows', { list, ids: [...ids.subarray(start, end)], today: query.today }),
      });
    });
  }
}
