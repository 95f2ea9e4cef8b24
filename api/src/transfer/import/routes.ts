import { flag } from '@pilotlight/sync-protocol/records/fields';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import {
  importDraftSchema,
  importKindSchema,
  importMappingSchema,
  importResultSchema,
} from '@pilotlight/sync-protocol/wire/import';
import { restSpelling } from '@pilotlight/sync-protocol/wire/rest-values';
import * as z from 'zod';
import { withUploadForm } from '../../features/files/multipart.ts';
import { noContent, receiptKey } from '../../features/rest.ts';
import type { Services } from '../../features/services.ts';
import { logFault } from '../../platform/http.ts';
import type { Api } from '../../platform/http.ts';
import { uploadFile } from '../../store/uploads.ts';
import { createDrafts } from './drafts.ts';
import { createImportThread } from './thread.ts';

const SWEEP_EVERY_MS = 10 * 60_000;

const option = z.preprocess((sent) => restSpelling('', flag).read(sent), flag).default(false);

// Strict, because a misspelt `dryRun` must not import for real.
const options = z.strictObject({ dryRun: option, skipBadRows: option });
const kindOnly = z.object({ kind: importKindSchema });

export function importRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const params = z.object({ id: z.string() });
  const form = { store, fileField: 'file', maxBytes: LIMITS.importBytes };
  const thread = createImportThread(store);
  const onFault = (error: unknown): void => logFault(api.log, error);
  const drafts = createDrafts(store, thread, onFault);
  // Nothing says whose rows a waiting file holds.
  store.forgetListeners.add(drafts.clearAll);
  const sweeper = setInterval(() => void drafts.clearAbandoned().catch(onFault), SWEEP_EVERY_MS).unref();
  api.addHook('preClose', async () => {
    clearInterval(sweeper);
    await thread.close();
  });

  api.post(
    '/api/import/:kind',
    {
      config: { ...config, form: { file: form.fileField } },
      schema: {
        summary: 'Import a CSV, TSV or xlsx file, sent as the multipart field "file"',
        params: kindOnly,
        querystring: options,
        response: { 200: importResultSchema },
      },
    },
    (request) =>
      withUploadForm({ ...form, request }, ({ upload }) => {
        const {
          actor,
          query,
          params: { kind },
        } = request;
        const file = uploadFile(store.dataDir, upload.path);
        return thread.import({ kind, file, actor, ...query, receipt: receiptKey(request) });
      }),
  );

  api.post(
    '/api/import-drafts',
    {
      config,
      schema: {
        summary: 'Upload a file, as the multipart field "file", and preview its columns',
        querystring: kindOnly,
        response: { 201: importDraftSchema },
      },
    },
    async (request, reply) => {
      await drafts.clearAbandoned();
      reply.code(201);
      return withUploadForm({ ...form, request }, ({ upload }) =>
        drafts.add(request.actor, request.query.kind, upload),
      );
    },
  );

  api.get(
    '/api/import-drafts/:id',
    {
      config,
      schema: {
        summary: "An uploaded file's progress or result",
        params,
        response: { 200: importDraftSchema },
      },
    },
    (request) => drafts.read(request.actor, request.params.id),
  );

  api.put(
    '/api/import-drafts/:id',
    {
      config,
      schema: {
        summary: "Correct an uploaded file's column mapping",
        params,
        body: z.object({ mapping: importMappingSchema }),
        response: { 200: importDraftSchema },
      },
    },
    (request) => drafts.remap(request.actor, request.params.id, request.body.mapping),
  );

  api.post(
    '/api/import-drafts/:id/run',
    {
      config,
      schema: {
        summary: 'Start importing an uploaded file, or a dry run of it',
        params,
        querystring: options,
        response: { 202: importDraftSchema },
      },
    },
    (request, reply) => {
      reply.code(202);
      return drafts.start(request.actor, request.params.id, request.query);
    },
  );

  api.delete(
    '/api/import-drafts/:id',
    {
      config,
      schema: { summary: 'Discard an uploaded file, and stop its import', params, response: noContent },
    },
    async (request, reply) => {
      await drafts.discard(request.actor, request.params.id);
      return reply.code(204).send();
    },
  );
}
