import { randomUUID } from 'node:crypto';
import type { Writable } from 'node:stream';
import compress from '@fastify/compress';
import multipart from '@fastify/multipart';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { parseSent } from '@pilotlight/sync-protocol/wire/parse-sent';
import Fastify, { LogController } from 'fastify';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type * as z from 'zod';
import { asProblem, invalidFrom, Problem } from './problem.ts';
import { closeSilentCallers } from './silence.ts';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

const RETRY_AFTER_SECONDS = 2;

/** An error's message can quote a customer's details, so only its kind and where it arose are logged. */
export function logFault(log: FastifyBaseLogger, error: unknown): void {
  const { name, code, stack = '' } = Object(error) as NodeJS.ErrnoException;
  const frames = stack.split('\n').filter((line) => line.startsWith('    at '));
  log.error({ fault: { name, code, frames: frames.map((line) => line.trim()) } }, 'fault');
}

/** Many clients read nothing until they have sent everything. Stalled or cut off, they would never see the refusal. */
function discardUnreadBody({ raw }: FastifyRequest, reply: FastifyReply): void {
  if (raw.complete) return;
  reply.removeHeader('connection');
  raw.unpipe().resume();
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = asProblem(error) ?? new Problem('internal');
  const { body } = problem;
  if (problem.code === 'internal') logFault(request.log, error);
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  if (body.status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
  // A bad address is refused before any hook has set these.
  reply
    .removeHeader('content-disposition')
    .headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
  discardUnreadBody(request, reply);
  reply.code(body.status).type('application/problem+json').send(JSON.stringify(body));
}

function readJsonBodies(api: FastifyInstance): void {
  const parse = api.getDefaultJsonParser('remove', 'remove');
  api.removeAllContentTypeParsers();
  // Many clients label every request as JSON, even a DELETE with no body.
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else void parse(request, body, done);
  });
}

/** A server with our parsing, errors and logs, and no routes yet. */
export async function createHttpServer(log: Writable | null): Promise<Api> {
  const api = Fastify({
    logger: log ? { stream: log, base: null } : false,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: LIMITS.jsonBytes,
    routerOptions: { ignoreTrailingSlash: true, caseSensitive: false, maxParamLength: 500 },
    frameworkErrors: sendProblem,
  }).withTypeProvider<ZodTypeProvider>();

  api.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (sent) => {
    const result = parseSent(schema, sent ?? {});
    return result.success ? { value: result.data } : { error: invalidFrom(result.error, httpPart) };
  });
  // Reply schemas are for the types and the OpenAPI document. Each record picks its own fields.
  api.setSerializerCompiler(() => JSON.stringify);
  api.setErrorHandler(sendProblem);
  readJsonBodies(api);
  closeSilentCallers(api.server);

  // The route's pattern stands for the address, which can hold a search or a link's signature.
  api.addHook('onResponse', async ({ method, routeOptions, log: requestLog }, reply) => {
    if (!routeOptions.url?.startsWith('/api/')) return;
    const ms = Math.round(reply.elapsedTime);
    requestLog.info({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'request');
  });

  await api.register(multipart);
  await api.register(compress, { encodings: ['gzip'], globalDecompression: false });
  return api;
}
