import {
  creditNoteRest,
  invoiceRest,
  issueRest,
  newCreditNoteRest,
} from '@pilotlight/sync-protocol/wire/invoices';
import type { Api } from '../../platform/http.ts';
import { invoiceKind } from '../../store/money-records.ts';
import { sendUpload } from '../files/send.ts';
import { untilPrinted } from '../printing/printouts.ts';
import { pdfReply, sendPdf } from '../printing/send-pdf.ts';
import { idParams, orNoBody, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { issueCreditNote } from './credit-notes.ts';
import { issueInvoice } from './issue.ts';
import { creditNotePdf, invoicePaper, invoicePdf, readCreditNote } from './pdfs.ts';
import { isIssued } from './queries.ts';
import { readInvoice } from './read.ts';

export function issuedRoutes(api: Api, services: Services): void {
  const { store, printer } = services;
  const config = { access: 'admin' } as const;

  api.post(
    '/api/invoices/:id/issue',
    {
      config,
      schema: {
        summary: 'Give a draft the next number, freeze it and store its PDF',
        description: 'With a `version` or a `total`, it is refused unless the draft still has it.',
        params: idParams,
        body: orNoBody(issueRest.body),
        response: { 200: invoiceRest.reply },
      },
    },
    async (request) => {
      const { id } = request.params;
      const invoice = restCommand(store, request, (write) => {
        issueInvoice(write, id, request.body);
        return invoiceRest.write(readInvoice(write, id));
      });
      await untilPrinted(request, invoicePdf(services, id));
      return invoice;
    },
  );

  api.get(
    '/api/invoices/:id/pdf',
    {
      config,
      schema: {
        summary: "An invoice's PDF. A draft's is marked as one",
        params: idParams,
        response: pdfReply,
      },
    },
    async ({ params: { id } }, reply) => {
      if (isIssued(invoiceKind.get(store.db, id)))
        return sendUpload(reply, store, await invoicePdf(services, id));
      return sendPdf(reply, 'Draft invoice', await printer('invoice', invoicePaper(store, id)));
    },
  );

  api.post(
    '/api/invoices/:id/creditNotes',
    {
      config,
      schema: {
        summary: 'Issue a credit note. With no lines it takes back all that is left',
        description:
          'Each line has the `id` of a line, and a `quantity` of it or an `amount` off it, with VAT.',
        params: idParams,
        body: orNoBody(newCreditNoteRest.body),
        response: { 201: creditNoteRest.reply },
      },
    },
    async (request, reply) => {
      const note = restCommand(store, request, (write) =>
        creditNoteRest.write(
          readCreditNote(write.db, issueCreditNote(write, request.params.id, request.body)),
        ),
      );
      await untilPrinted(request, creditNotePdf(services, note.id));
      return reply.code(201).send(note);
    },
  );

  api.get(
    '/api/creditNotes/:id/pdf',
    { config, schema: { summary: "A credit note's PDF", params: idParams, response: pdfReply } },
    async ({ params }, reply) => sendUpload(reply, store, await creditNotePdf(services, params.id)),
  );
}
