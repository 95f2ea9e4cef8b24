import { jobBillingRest, jobToPriceRest } from '@pilotlight/sync-protocol/wire/job-billing';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { invoiceKind } from '../../store/money-records.ts';
import { workReportKind } from '../../store/records.ts';
import { idParams } from '../rest.ts';
import type { Services } from '../services.ts';

export function billingRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;

  api.get(
    '/api/items/:id/billing',
    {
      config,
      schema: {
        summary: "A job's invoices and drafts, or why it needs none",
        params: idParams,
        response: { 200: jobBillingRest.reply },
      },
    },
    ({ params }, reply) =>
      readers.send(reply, 'jobBilling', {
        id: workReportKind.get(store.db, params.id).id,
        today: store.today(),
      }),
  );

  api.get(
    '/api/invoices/:id/jobs',
    {
      config,
      schema: {
        summary: "What bears on the price of each of an invoice's jobs, such as its time on site",
        params: idParams,
        response: { 200: z.array(jobToPriceRest.reply) },
      },
    },
    ({ params }, reply) =>
      readers.send(reply, 'jobsToPrice', {
        id: invoiceKind.get(store.db, params.id).id,
        today: store.today(),
      }),
  );
}
