import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { found } from '../../platform/problem.ts';
import { findUpload } from '../../store/uploads.ts';
import { namedForCopying } from '../documents/queries.ts';
import type { Services } from '../services.ts';
import { pathParams, requireValidLink } from './links.ts';
import { sendUpload } from './send.ts';
import { shrunkCopy } from './shrink.ts';

const THUMBNAIL_PX = 400;

export function linkRoutes(api: Api, { store }: Services): void {
  api.get(
    '/api/links/:rendition/:path',
    {
      config: { access: 'public' },
      compress: false,
      schema: {
        summary: 'The bytes behind a signed link',
        params: pathParams.extend({ rendition: z.string() }),
        querystring: z.object({ expires: z.string().default(''), signature: z.string().default('') }),
      },
    },
    async ({ params, query }, reply) => {
      requireValidLink(store, { ...params, ...query });
      const upload = found(findUpload(store.db, params.path), 'That file');
      const wanted = { longestSidePx: THUMBNAIL_PX, isWanted: () => !reply.raw.destroyed };
      const thumbnail = params.rendition === 'thumbnail' && (await shrunkCopy(store, upload, wanted));
      if (thumbnail) return reply.type(upload.mediaType).send(thumbnail);
      // It also stands in for a thumbnail that would take too much memory.
      return sendUpload(reply, store, namedForCopying(store.db, upload));
    },
  );
}
