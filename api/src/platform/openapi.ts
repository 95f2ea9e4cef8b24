import swagger from '@fastify/swagger';
import { problemSchema } from '@pilotlight/sync-protocol/wire/problem';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import type { OpenAPIV3_1 } from 'openapi-types';
import * as z from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import type { Api } from './http.ts';
import { completeOperation } from './openapi-operation.ts';
import type { Route } from './openapi-operation.ts';

type Operation = OpenAPIV3_1.OperationObject & {
  'x-access': Route['access'];
  'x-media'?: Pick<Route, 'form' | 'replyType'>;
};
type Paths = Record<string, Record<string, Operation>>;

const PATH_PARAMETER = /(?<=\{)\w+(?=\})/g;

/** Drops what zod adds that only clutters a schema. */
function tidySchema(this: { format?: unknown }, key: string, value: unknown): unknown {
  const isSafeBound = typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER;
  return isSafeBound || (key === 'pattern' && this.format) ? undefined : value;
}

/** To OpenAPI, `/a/{day}` and `/a/{id}` are the same path, so they share one: `/a/{day_or_id}`. */
function mergeTwins(twins: [string, Paths[string]][]): [string, Paths[string]] {
  const names = twins.map(([path]): string[] => path.match(PATH_PARAMETER) ?? []);
  const sharedName = (position: number): string =>
    [...new Set(names.map((own) => own[position]))].join('_or_');
  for (const [index, [, operations]] of twins.entries()) {
    const parameters = Object.values(operations).flatMap((operation) => operation.parameters ?? []);
    for (const parameter of parameters) {
      if (!('in' in parameter) || parameter.in !== 'path') continue;
      parameter.name = sharedName(names[index]?.indexOf(parameter.name) ?? 0);
    }
  }
  let position = 0;
  const path = twins[0]?.[0].replace(PATH_PARAMETER, () => sharedName(position++)) ?? '';
  return [path, Object.fromEntries(twins.flatMap(([, operations]) => Object.entries(operations)))];
}

function completeDocument(generated: object): object {
  const document = JSON.parse(JSON.stringify(generated, tidySchema)) as { paths: Paths };
  const paths = Object.entries(document.paths);
  for (const [path, operations] of paths) {
    for (const [method, operation] of Object.entries(operations)) {
      completeOperation(operation, { method, path, access: operation['x-access'], ...operation['x-media'] });
      delete operation['x-media'];
    }
  }
  const byShape = Map.groupBy(paths, ([path]) => path.replace(PATH_PARAMETER, ''));
  return { ...document, paths: Object.fromEntries([...byShape.values()].map(mergeTwins)) };
}

/** Describes the routes that are added after it. */
export async function serveOpenApi(api: Api): Promise<void> {
  const { $schema: _dialect, ...problem } = z.toJSONSchema(problemSchema);
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Pilotlight', version: manifest.version, description: manifest.description },
      components: {
        securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
        schemas: { Problem: problem as OpenAPIV3_1.SchemaObject },
      },
    },
    transform(route) {
      const { schema, url } = jsonSchemaTransform(route);
      const { access, form, replyType } = route.route.config ?? {};
      return { url, schema: { ...schema, 'x-access': access, 'x-media': { form, replyType } } };
    },
  });

  let text: string | undefined;
  api.get(
    '/api/openapi.json',
    { config: { access: 'public', replyType: 'application/json' }, schema: { summary: 'This document' } },
    (_request, reply) => {
      text ??= JSON.stringify(completeDocument(api.swagger()));
      return reply.type('application/json; charset=utf-8').send(text);
    },
  );
}
