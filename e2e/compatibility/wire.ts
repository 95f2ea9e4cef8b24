import { globSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { OPERATIONS } from '@pilotlight/sync-protocol/operations/catalogue';
import { PROBLEMS } from '@pilotlight/sync-protocol/wire/problem';
import { WIRE_VERSION } from '@pilotlight/sync-protocol/wire/version';
import { structureOf } from './schema.ts';
import type { Schema } from './schema.ts';

const SOURCE = path.resolve(import.meta.dirname, '../../sync-protocol/src');

export type Wire = Awaited<ReturnType<typeof describeWire>>;

async function exportedFrom(folder: string, wanted: RegExp): Promise<[string, any][]> {
  const files = globSync(`${folder}/**/*.ts`, { cwd: SOURCE, exclude: ['**/*.test.ts'] }).toSorted();
  const modules = await Promise.all(
    files.map((file) => import(/* @vite-ignore */ pathToFileURL(path.join(SOURCE, file)).href)),
  );
  return modules.flatMap((module) => Object.entries(module)).filter(([name]) => wanted.test(name));
}

async function schemasIn(
  folder: string,
  wanted: RegExp,
  io: 'input' | 'output',
): Promise<Record<string, Schema>> {
  const schemas = await exportedFrom(folder, wanted);
  return Object.fromEntries(schemas.map(([name, schema]) => [name, structureOf(schema, io)]));
}

/** What the schemas say may pass between a device and the server. Each is found by its exported name. */
export async function describeWire() {
  return {
    version: WIRE_VERSION as number,
    constants: Object.fromEntries<unknown>([
      ...(await exportedFrom('wire', /_HEADER$/)),
      ...Object.entries(PROBLEMS).map(([code, { status }]) => [`problem ${code}`, status] as const),
    ]),
    requests: await schemasIn('wire', /RequestSchema$/, 'input'),
    replies: await schemasIn('wire', /ReplySchema$|^problemSchema$/, 'output'),
    records: await schemasIn('records', /Schema$/, 'output'),
    operations: Object.fromEntries(
      OPERATIONS.map(({ name, version, args }) => [`${name} ${version} args`, structureOf(args, 'input')]),
    ),
  };
}
