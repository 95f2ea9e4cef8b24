import { open } from 'node:fs/promises';
import { showsInline } from '@pilotlight/sync-protocol/records/upload';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { Problem } from '../../platform/problem.ts';
import type { Store } from '../../store/store.ts';
import { uploadFile } from '../../store/uploads.ts';

/** Where a cut download asks to carry on from. Any other kind of range gets the whole file, as HTTP allows. */
function resumedFrom(range: string | undefined, sizeBytes: number): number {
  const start = Number(/^bytes=(\d+)-$/.exec(range ?? '')?.[1]);
  return start < sizeBytes ? start : 0;
}

/** Sends the bytes as they were uploaded. Only types that cannot run script are shown inline. */
export async function sendUpload(reply: FastifyReply, store: Store, upload: Upload): Promise<FastifyReply> {
  const file = await open(uploadFile(store.dataDir, upload.path)).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT'
      ? new Problem('not-found', "This file is missing from the server's disk.")
      : error;
  });
  const inline = showsInline(upload.mediaType);
  const name = upload.fileName.replace(/^.*[/\\]/s, '').replace(/\p{Cc}/gu, ' ') || 'file';
  const { sizeBytes } = upload;
  const start = resumedFrom(reply.request.headers.range, sizeBytes);
  if (start > 0) reply.code(206).header('content-range', `bytes ${start}-${sizeBytes - 1}/${sizeBytes}`);
  return reply
    .type(inline ? upload.mediaType : 'application/octet-stream')
    .header('content-length', sizeBytes - start)
    .header('content-disposition', contentDisposition(name, { type: inline ? 'inline' : 'attachment' }))
    .send(file.createReadStream({ start }));
}
