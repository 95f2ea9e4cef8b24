import { choice } from '@pilotlight/sync-protocol/records/fields';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { periodFault, twelveMonthsTo } from '@pilotlight/sync-protocol/rules/report-periods';
import { reportFileName, REPORTS } from '@pilotlight/sync-protocol/rules/reports';
import { GROUPINGS, REPORT_NAMES, reportSchema } from '@pilotlight/sync-protocol/wire/reports';
import type { Report, ReportName } from '@pilotlight/sync-protocol/wire/reports';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { invalid } from '../../platform/problem.ts';
import { dayText } from '../dates.ts';
import { csvRows } from '../lists/csv-cells.ts';
import { csvResponse, sendCsv } from '../lists/csv-reply.ts';
import { optionalParam } from '../rest.ts';
import type { Services } from '../services.ts';
import { reportCsvColumns } from './csv.ts';

const config = { access: 'admin' } as const;
const params = z.object({ name: choice(REPORT_NAMES) });
const period = {
  from: optionalParam(dayText).describe('The first day. Left out, there are twelve months'),
  to: optionalParam(dayText).describe('The last day. Left out, it is today'),
};

export function reportRoutes(api: Api, { store, readers }: Services): void {
  /** A report that has no months is of today. */
  function asked(name: ReportName, query: { from?: Day; to?: Day }): { name: ReportName; days: DaySpan } {
    const today = store.today();
    const { to: end = today, from: start = twelveMonthsTo(end).start } = query;
    const fault = periodFault({ start, end });
    if (fault) throw invalid({ to: fault });
    return {
      name,
      days: REPORTS[name].groupings.includes('month') ? { start, end } : { start: today, end: today },
    };
  }

  api.get(
    '/api/reports/:name',
    {
      config,
      schema: {
        summary: "A report's total for a period, and its rows in each of its groupings",
        params,
        querystring: z.strictObject(period),
        response: { 200: reportSchema },
      },
    },
    (request, reply) => readers.send(reply, 'report', asked(request.params.name, request.query)),
  );

  api.get(
    '/api/reports/:name/csv',
    {
      config,
      exposeHeadRoute: false,
      schema: {
        summary: "A report's rows in one grouping, which is its first unless `by` is given",
        params,
        querystring: z.strictObject({ ...period, by: optionalParam(choice(GROUPINGS)) }),
        response: csvResponse,
      },
    },
    async ({ params: { name }, query }, reply) => {
      const { groupings } = REPORTS[name];
      const { by = groupings[0] } = query;
      if (!groupings.includes(by)) throw invalid({ by: `This report is only by ${groupings.join(' or ')}` });
      const report = JSON.parse(await readers.run(reply, 'report', asked(name, query))) as Report;
      const [columns, rows] = [reportCsvColumns(name, by), report.by[by] ?? []];
      return sendCsv(reply, {
        file: reportFileName(name, by, report),
        columns,
        total: rows.length,
        lines: async (start, end) => csvRows(columns, rows.slice(start, end), report.to),
      });
    },
  );
}
