import { withoutOfficeFields } from '@pilotlight/sync-protocol/records/described';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Api } from '../platform/http.ts';
import { Problem } from '../platform/problem.ts';
import type { Store } from '../store/store.ts';
import { runCommand } from '../store/write.ts';
import type { Reader, Write } from '../store/write.ts';

const ID = 'Must be an id number';

/** An id in a path or query. One that no row has is a 404, so 0 passes. */
export const idText = z
  .string({ error: ({ input }) => (input === undefined ? 'Is required' : ID) })
  .regex(/^\d{1,15}$/, ID)
  .transform(Number);

export const idParams = z.object({ id: idText });

export const noContent = { 204: z.undefined().describe('Done') };

export function readerOf(store: Store, { actor }: Pick<FastifyRequest, 'actor'>): Reader {
  return { db: store.db, actor, today: store.today() };
}

type Caller = Pick<FastifyRequest, 'actor' | 'method' | 'url' | 'headers' | 'routeOptions'>;

/** What the caller may see of a reply. The route's declared reply says which fields are the office's. */
export function shownTo({ actor, routeOptions }: Caller, status: number, reply: unknown): unknown {
  if (routeOptions.config.access !== 'public' && isAdmin(actor)) return reply;
  const replies = routeOptions.schema?.response as Record<number, unknown> | undefined;
  return withoutOfficeFields(replies?.[status], reply);
}

export function receiptKey({ actor, method, url, headers }: Caller): string | undefined {
  const key = headers['idempotency-key'];
  if (method !== 'POST' || !key) return undefined;
  return JSON.stringify(['rest', actor.subject, url.toLowerCase().replace(/\/(?=\?|$)/, ''), key]);
}

/** Runs a command for a REST call. Build the reply inside it: that is what a repeated POST gets. */
export function restCommand<Answer>(
  store: Store,
  request: Caller,
  command: (write: Write) => Answer,
): Answer {
  return runCommand(store, { actor: request.actor, source: 'rest', receipt: receiptKey(request) }, command);
}

interface RestEdit<Answer> {
  edit(write: Write): unknown;
  read(reader: Reader): Answer;
}

/** Runs a PUT. It answers with the record, which a stale edit gets under `current`. */
export function restEdit<Answer>(store: Store, request: Caller, steps: RestEdit<Answer>): Answer {
  try {
    return restCommand(store, request, (write) => {
      steps.edit(write);
      return steps.read(write);
    });
  } catch (error) {
    if (error instanceof Problem && error.code === 'stale')
      error.extra.current = shownTo(request, 200, steps.read(readerOf(store, request)));
    throw error;
  }
}

/** An empty parameter counts as one that was not sent. */
export function optionalParam<Output>(
  schema: z.ZodType<Output>,
): z.ZodOptional<z.ZodType<Output | undefined>> {
  return z.preprocess((sent) => (sent === '' ? undefined : sent), schema.optional()).optional();
}

/** For a call whose fields may all be left out, and so its body too. */
export function orNoBody<Output>(body: z.ZodType<Output>): z.ZodType<Output> {
  return z.preprocess((sent) => sent ?? {}, body);
}

/** A list with no parameters refuses any, or a filter that it lacks would seem to match every row. */
export function refuseStrayListParameters(api: Api): void {
  api.addHook('onRoute', ({ schema }) => {
    const replies = schema?.response as Record<number, unknown> | undefined;
    if (schema && replies?.[200] instanceof z.ZodArray) schema.querystring ??= z.strictObject({});
  });
}
