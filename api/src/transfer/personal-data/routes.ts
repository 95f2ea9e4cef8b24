import { forgetPreviewSchema, forgetReplySchema } from '@pilotlight/sync-protocol/wire/forgetting';
import { sendZip, zipResponse } from '../../features/files/send-zip.ts';
import { ownIssuedRows } from '../../features/forgetting/held-money.ts';
import { creditNotePdf, invoicePdf } from '../../features/invoices/pdfs.ts';
import { creditNotesOn } from '../../features/invoices/queries.ts';
import { idParams } from '../../features/rest.ts';
import type { Services } from '../../features/services.ts';
import { logFault } from '../../platform/http.ts';
import type { Api } from '../../platform/http.ts';
import { survivorOf } from '../../store/merges.ts';
import { createForgetter } from './forgetter.ts';

const RETRY_EVERY_MS = 5 * 60_000;

const config = { access: 'admin' } as const;

/** A crash can leave an issued paper with no PDF until someone asks for it. */
async function printTheirPapers(services: Services, customerId: number): Promise<void> {
  const { db } = services.store;
  for (const { id } of ownIssuedRows(db, survivorOf(db, 'customer', customerId))) {
    await invoicePdf(services, id);
    for (const note of creditNotesOn(db, id)) await creditNotePdf(services, note.id);
  }
}

export function personalDataRoutes(api: Api, services: Services): void {
  const { store, readers, exporters } = services;
  const forgetter = createForgetter(store);
  const catchUp = (): Promise<void> =>
    forgetter.catchUp().catch((error: unknown) => logFault(api.log, error));
  const retry = setInterval(() => void catchUp(), RETRY_EVERY_MS).unref();
  api.addHook('onClose', async () => {
    clearInterval(retry);
    await forgetter.close();
  });

  api.get(
    '/api/customer/:id/data',
    {
      config,
      compress: false,
      schema: {
        summary: 'Everything held about a customer',
        params: idParams,
        response: zipResponse('A page to read, the same data as JSON, and their photos, files and PDFs'),
      },
    },
    async ({ params: { id } }, reply) => {
      await printTheirPapers(services, id);
      return sendZip(
        reply,
        `customer-${id}.zip`,
        await exporters.run('ownData', { id, today: store.today() }),
      );
    },
  );

  api.get(
    '/api/customer/:id/forget',
    {
      config,
      schema: {
        summary: 'What forgetting a customer would erase, and what must stay',
        params: idParams,
        response: { 200: forgetPreviewSchema },
      },
    },
    ({ params }, reply) => readers.send(reply, 'forgetPreview', { id: params.id, today: store.today() }),
  );

  api.post(
    '/api/customer/:id/forget',
    {
      config,
      schema: {
        summary: 'Erase a person for good. Repeating it erases any document or invoice whose day has come',
        params: idParams,
        response: { 200: forgetReplySchema },
      },
    },
    async ({ actor, params }) => ({ kept: await forgetter.forget(actor, params.id) }),
  );
}
