import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { firmSettingsRest, settingsFields } from '@pilotlight/sync-protocol/wire/office';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import type { Api } from '../../platform/http.ts';
import { found, Problem } from '../../platform/problem.ts';
import { firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { discardUnlessKept, receiveUpload } from '../../store/uploads.ts';
import { checkImage } from '../files/check-image.ts';
import { FILE_FIELD } from '../files/described-form.ts';
import { linkReply, sendLink, signedLink } from '../files/links.ts';
import { withUploadForm } from '../files/multipart.ts';
import { shrunkCopy } from '../files/shrink.ts';
import { noContent, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { setLogo, updateFirm } from './commands.ts';

// Every phone holds the logo. This prints 5 cm wide at 300 dots an inch.
const LOGO_PX = 600;

const TOO_LARGE_TO_SHRINK =
  'This image would take too much memory to shrink. Use one under 3,000 pixels a side.';

export function firmRoutes(api: Api, services: Services): void {
  const { store } = services;
  const config = { access: 'admin' } as const;
  const { reply: record } = firmSettingsRest;

  api.get(
    '/api/settings',
    { config, schema: { summary: "The firm's settings", response: { 200: record } } },
    () => firmSettingsRest.write(firmKind.get(store.db, FIRM_ID)),
  );

  api.put(
    '/api/settings',
    {
      config,
      schema: {
        summary: "Change the firm's settings",
        body: restRecord(settingsFields).body,
        response: { 200: record },
      },
    },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updateFirm(write, request.body),
        read: ({ db }) => firmSettingsRest.write(firmKind.get(db, FIRM_ID)),
      }),
  );

  api.get(
    '/api/settings/logo',
    { config, schema: { summary: 'A signed link to the logo', response: linkReply } },
    (_request, reply) => {
      const path = found(firmKind.get(store.db, FIRM_ID).logoPath ?? undefined, 'The logo');
      return sendLink(reply, signedLink(services, path));
    },
  );

  api.post(
    '/api/settings/logo',
    {
      config: { ...config, form: { file: FILE_FIELD } },
      schema: {
        summary: 'Set the logo, which is stored upright and shrunk',
        description: `Send multipart/form-data, with a JPEG or PNG as \`${FILE_FIELD}\`.`,
        response: { 201: record },
      },
    },
    (request, reply) =>
      withUploadForm(
        { store, request, fileField: FILE_FIELD, maxBytes: LIMITS.imageBytes },
        async ({ upload }) => {
          await checkImage(store, upload);
          const shrunk = await shrunkCopy(store, upload, { longestSidePx: LOGO_PX });
          if (!shrunk) throw new Problem('too-large', TOO_LARGE_TO_SHRINK);
          const logo = await receiveUpload(store, [shrunk], upload.fileName);
          try {
            reply.code(201);
            return restCommand(store, request, (write) => firmSettingsRest.write(setLogo(write, logo)));
          } finally {
            await discardUnlessKept(store, logo);
          }
        },
      ),
  );

  api.delete(
    '/api/settings/logo',
    { config, schema: { summary: 'Take the logo away', response: noContent } },
    (request, reply) => {
      restCommand(store, request, (write) => setLogo(write, null));
      return reply.code(204).send();
    },
  );
}
