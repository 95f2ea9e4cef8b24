import { IMAGE_TYPES } from '@pilotlight/sync-protocol/records/upload';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { imageRest } from '@pilotlight/sync-protocol/wire/uploads';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { Problem } from '../../platform/problem.ts';
import { imageKind } from '../../store/records.ts';
import { readableJob, workableJob } from '../permissions.ts';
import { idParams, idText, noContent, readerOf, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { checkImage } from './check-image.ts';
import { addImage, deleteImage } from './commands.ts';
import { DESCRIBED_FORM, descriptionIn, FILE_FIELD, FORM_HELP, success } from './described-form.ts';
import { linkReply, pathParams, sendLink, signedLink } from './links.ts';
import { withUploadForm } from './multipart.ts';
import { readableUpload } from './readable.ts';

export function imageRoutes(api: Api, services: Services): void {
  const { store } = services;
  const config = { access: 'staff' } as const;
  const { reply: record } = imageRest;

  api.get(
    '/api/wrimage/all/:id',
    {
      config,
      schema: {
        summary: 'The images of the job with this id, as a list inside a list',
        params: idParams,
        response: { 200: z.array(z.array(record)) },
      },
    },
    (request) => {
      const job = readableJob(readerOf(store, request), request.params.id);
      return [imageKind.of(store.db, [job.id]).map((image) => imageRest.write(image))];
    },
  );

  api.get(
    '/api/wrimage/file/:path',
    { config, schema: { summary: 'A signed link to an image', params: pathParams, response: linkReply } },
    (request, reply) => {
      const { path } = readableUpload(readerOf(store, request), request.params.path);
      return sendLink(reply, signedLink(services, path));
    },
  );

  api.get(
    '/api/wrimage/thumbnail/:path',
    {
      config,
      schema: {
        summary: 'A signed link to a small, upright copy of an image',
        params: pathParams,
        response: linkReply,
      },
    },
    (request, reply) => {
      const { path, mediaType } = readableUpload(readerOf(store, request), request.params.path);
      if (!IMAGE_TYPES.includes(mediaType))
        throw new Problem('not-found', 'Only a JPEG or PNG has a thumbnail.');
      return sendLink(reply, signedLink(services, path, 'thumbnail'));
    },
  );

  api.post(
    '/api/wrimage',
    {
      config: { ...config, form: DESCRIBED_FORM },
      schema: {
        summary: 'Add a JPEG or PNG to a job',
        description: FORM_HELP,
        querystring: z.object({ wr_id: idText }),
        response: { 201: record.and(success) },
      },
    },
    (request, reply) => {
      // The command checks too. This spares the disk an upload that is bound to be refused.
      const job = workableJob(readerOf(store, request), request.query.wr_id);
      return withUploadForm(
        { store, request, fileField: FILE_FIELD, maxBytes: LIMITS.imageBytes },
        async (form) => {
          const fields = { workReportId: job.id, description: descriptionIn(form), upload: form.upload };
          await checkImage(store, form.upload);
          reply.code(201);
          return restCommand(store, request, (write) => ({
            ...imageRest.write(addImage(write, fields)),
            success: true as const,
          }));
        },
      );
    },
  );

  api.delete(
    '/api/wrimage/:id',
    {
      config,
      schema: {
        summary: 'Delete an image. An engineer may delete only their own',
        params: idParams,
        response: noContent,
      },
    },
    (request, reply) => {
      restCommand(store, request, (write) => deleteImage(write, request.params.id));
      return reply.code(204).send();
    },
  );
}
