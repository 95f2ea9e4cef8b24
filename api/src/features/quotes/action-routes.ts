import type { Quote } from '@pilotlight/sync-protocol/records/quote';
import {
  acceptRest,
  copyQuoteRest,
  declineRest,
  earlyStartRest,
  extendRest,
  quoteRest,
  sendQuoteRest,
} from '@pilotlight/sync-protocol/wire/quotes';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { required } from '../../platform/problem.ts';
import type { Write } from '../../store/write.ts';
import { invoicePdf } from '../invoices/pdfs.ts';
import { untilPrinted } from '../printing/printouts.ts';
import { idParams, orNoBody, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { acceptQuote, declineQuote, extendQuote, reopenQuote, setEarlyStart } from './answers.ts';
import { raiseDeposit } from './deposit.ts';
import { copyQuote, reviseQuote } from './drafts.ts';
import { quotePdf } from './pdfs.ts';
import { readQuote } from './read.ts';
import { sendQuote } from './send.ts';

interface Action<Body> {
  summary: string;
  body?: z.ZodType<Body>;
  /** It answers 201 with the draft whose id `run` gives. */
  makesDraft?: true;
  run(write: Write, id: number, body: Body): number | void;
  /** Stores the PDFs of whatever it numbered. */
  print?(quote: Rest<Quote>): Promise<unknown>;
}

export function quoteActionRoutes(api: Api, services: Services): void {
  function action<Body>(name: string, { summary, body, makesDraft, ...steps }: Action<Body>): void {
    const status = makesDraft ? 201 : 200;
    const schema = {
      summary,
      params: idParams,
      body: orNoBody<unknown>(body ?? z.object({})),
      response: { [status]: quoteRest.reply },
    };
    api.post(`/api/quotes/:id/${name}`, { config: { access: 'admin' }, schema }, async (request, reply) => {
      const { id } = request.params;
      const quote = restCommand(services.store, request, (write) =>
        quoteRest.write(readQuote(write, steps.run(write, id, request.body as Body) ?? id)),
      );
      if (steps.print) await untilPrinted(request, steps.print(quote));
      return reply.code(status).send(quote);
    });
  }

  const printDeposit = ({ invoices }: Rest<Quote>): Promise<unknown> =>
    Promise.all(
      invoices
        .filter(({ isDeposit, number }) => isDeposit && number)
        .map(({ id }) => invoicePdf(services, id)),
    );

  action('markSent', {
    summary:
      'Give a draft the next number, freeze it and store its PDF. With a `version` or a `total`, only if it still has that',
    body: sendQuoteRest.body,
    run: sendQuote,
    print: ({ id }) => quotePdf(services, id),
  });
  action('accept', {
    summary: 'Record an acceptance and make the job. With `raiseDeposit`, issue the deposit invoice too',
    body: acceptRest.bodyNeeding('acceptedBy', 'acceptedHow'),
    run: acceptQuote,
    print: printDeposit,
  });
  action('deposit', {
    summary: "Issue an accepted quote's deposit invoice, unless it has one",
    run: raiseDeposit,
    print: printDeposit,
  });
  action('earlyStart', {
    summary: 'Say whether they have asked for work to start while they can still cancel',
    body: earlyStartRest.bodyNeeding('earlyStart'),
    run: (write, id, { earlyStart = false }) => setEarlyStart(write, id, earlyStart),
  });
  action('decline', {
    summary: 'Record that a quote was declined',
    body: declineRest.body,
    run: (write, id, { reason }) => declineQuote(write, id, reason),
  });
  action('reopen', { summary: 'Undo an acceptance or a refusal', run: reopenQuote });
  action('extend', {
    summary: 'Give a sent quote a later last day',
    body: extendRest.bodyNeeding('validUntil'),
    run: (write, id, { validUntil }) => extendQuote(write, id, required(validUntil, 'validUntil')),
  });
  action('revise', {
    summary: 'A draft that replaces this quote when it is sent, or the revision that it has',
    makesDraft: true,
    run: reviseQuote,
  });
  action('copy', {
    summary: 'A separate draft with the same lines, for this customer or another',
    body: copyQuoteRest.body,
    makesDraft: true,
    run: (write, id, { customerId }) => copyQuote(write, id, customerId),
  });
}
