import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { ZipFile } from 'yazl';
import * as z from 'zod';

/** Text, or a file on disk. Check first that each file is there: once the zip has begun, a fault can only cut it short. */
export type ZipEntry = { name: string } & ({ text: string } | { file: string });

export function zipResponse(description: string): { 200: object } {
  return { 200: { description, content: { 'application/zip': { schema: z.string() } } } };
}

/** Files are read one at a time as the caller is ready. Photos and PDFs are compressed already. */
export function sendZip(reply: FastifyReply, fileName: string, entries: ZipEntry[]): FastifyReply {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  let reading: Readable | undefined;
  zip.on('error', fail);
  output.once('close', () => reading?.destroy());
  for (const entry of entries) {
    if ('text' in entry) zip.addBuffer(Buffer.from(entry.text), entry.name);
    else
      zip.addReadStreamLazy(entry.name, { compress: false }, (give) => {
        reading = createReadStream(entry.file).on('error', fail);
        give(null, reading);
      });
  }
  zip.end();
  reply.type('application/zip').header('content-disposition', `attachment; filename="${fileName}"`);
  return reply.send(output);
}
