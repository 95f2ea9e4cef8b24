import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { READS_HEADER, writeTables } from '@pilotlight/sync-protocol/wire/poke';
import type { FastifyReply } from 'fastify';
import type { Answer } from './read-queue.ts';

export type Json = string | Uint8Array;

const LONG_ANSWER_BYTES = 50_000;

/** Compressing a long answer for each caller who shares it would cost more than reading it did. */
const zipped = new WeakMap<Answer, Promise<Buffer>>();

/** Replies with the JSON that a thread made, and names the tables that it read. */
export async function sendAnswer(reply: FastifyReply, answer: Answer): Promise<never> {
  const json = answer.result as Json;
  const accepted = reply.request.headers['accept-encoding']?.split(/\s*,\s*/);
  reply.type('application/json; charset=utf-8').header(READS_HEADER, writeTables(answer.tables));
  if (json.length < LONG_ANSWER_BYTES || !accepted?.includes('gzip')) return reply.send(json) as never;

  const zipping = zipped.get(answer) ?? promisify(gzip)(json);
  zipped.set(answer, zipping);
  const bytes = await zipping;
  return reply.headers({ 'content-encoding': 'gzip', vary: 'accept-encoding' }).send(bytes) as never;
}
