import { STATUS_CODES } from 'node:http';
import { PROBLEMS } from '@pilotlight/sync-protocol/wire/problem';
import type { FastifyContextConfig } from 'fastify';
import type { OpenAPIV3_1 } from 'openapi-types';
import type { Access } from './access.ts';

const WHO_MAY_CALL: Record<Access, string> = {
  public: 'Needs no token.',
  'any-role': 'For anyone with a role.',
  staff: 'For admins, and for engineers on the records that they may see.',
  admin: 'For admins only.',
};

// A form is streamed to disk and a download is not JSON, so neither has a zod schema to describe it.
declare module 'fastify' {
  interface FastifyContextConfig {
    /** The names of a multipart form's fields. */
    form?: { file: string; text?: string };
    /** The media type of a 200 that has no schema. */
    replyType?: string;
  }
}

const IDEMPOTENCY_KEY: OpenAPIV3_1.ParameterObject = {
  in: 'header',
  name: 'Idempotency-Key',
  description: 'A request repeated with the same key gets the first answer',
  schema: { type: 'string' },
};

function formBody({ file, text }: NonNullable<Route['form']>): OpenAPIV3_1.RequestBodyObject {
  const properties: Record<string, OpenAPIV3_1.SchemaObject> = {
    [file]: { type: 'string', format: 'binary' },
  };
  if (text) properties[text] = { type: 'string' };
  return {
    required: true,
    content: { 'multipart/form-data': { schema: { type: 'object', required: [file], properties } } },
  };
}

function problemReply(status: string): OpenAPIV3_1.ResponseObject {
  const codes = Object.entries(PROBLEMS).filter(([, problem]) => String(problem.status) === status);
  return {
    description: codes.map(([code, { title }]) => `\`${code}\`: ${title}.`).join(' ') || 'Any other problem',
    content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
  };
}

export interface Route extends Pick<FastifyContextConfig, 'form' | 'replyType'> {
  method: string;
  path: string;
  access: Access;
}

/** Adds what a route's schemas do not say: who may call it, and how it can be refused. */
export function completeOperation(
  operation: OpenAPIV3_1.OperationObject,
  { method, path, access, form, replyType = '*/*' }: Route,
): void {
  const words = path.split(/\W+/).filter((word) => word && word !== 'api');
  operation.operationId = [method, ...words].join('-');
  operation.tags ??= words.slice(0, 1);
  operation.description = [WHO_MAY_CALL[access], operation.description].filter(Boolean).join(' ');
  operation.security = access === 'public' ? [] : [{ bearer: [] }];

  const replies = (operation.responses ??= {}) as Record<string, OpenAPIV3_1.ResponseObject>;
  for (const [status, reply] of Object.entries(replies)) {
    if (reply.description === 'Default Response') reply.description = STATUS_CODES[status] ?? status;
    if (status === '200') reply.content ??= { [replyType]: {} };
  }

  if (form) operation.requestBody ??= formBody(form);
  const refusals = [
    (operation.parameters?.length || operation.requestBody) && ['400'],
    access !== 'public' && ['401', '403', '429', '503'],
    path.includes('{') && ['404'],
    (method === 'put' || method === 'delete') && ['409'],
    operation.requestBody && ['413', '415'],
  ].flatMap((statuses) => statuses || []);
  for (const status of [...refusals, 'default']) replies[status] ??= problemReply(status);
  if (method === 'post' && replies['201'])
    operation.parameters = [...(operation.parameters ?? []), IDEMPOTENCY_KEY];
}
