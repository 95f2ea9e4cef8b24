import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { safeName } from '../../platform/safe-name.ts';

export const pdfReply = {
  200: { description: 'An A4 PDF', content: { 'application/pdf': { schema: z.string() } } },
};

/** For one that is made afresh each time, and not stored. */
export function sendPdf(reply: FastifyReply, name: string, bytes: Uint8Array): never {
  const disposition = contentDisposition(safeName(`${name}.pdf`), { type: 'inline' });
  return reply
    .type('application/pdf')
    .header('content-disposition', disposition)
    .send(Buffer.from(bytes)) as never;
}
