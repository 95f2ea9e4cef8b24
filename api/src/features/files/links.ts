import { createHmac, timingSafeEqual } from 'node:crypto';
import * as z from 'zod';
import { Problem } from '../../platform/problem.ts';
import type { Store } from '../../store/store.ts';
import { isKeptPdf } from '../documents/queries.ts';
import type { Services } from '../services.ts';

const LINK_LIFE_MS = 5 * 60 * 1000;

export type Rendition = 'original' | 'thumbnail';

interface Link {
  rendition: string;
  path: string;
  expires: string;
}

export const pathParams = z.object({ path: z.string() });

export const linkReply = { 200: z.url().describe('Gives the bytes, with no token, for 5 minutes') };

function signatureOf({ db, signingKey }: Store, { rendition, path, expires }: Link): string {
  // So that forgetting a customer ends the links that engineers were given to their documents.
  const purpose = isKeptPdf(db, path) ? 'kept' : 'link';
  return createHmac('sha256', signingKey)
    .update(JSON.stringify([purpose, rendition, path, expires]))
    .digest('hex');
}

/** Whoever holds the link can read the upload, so check the caller's right to it first. */
export function signedLink(
  { settings, store }: Pick<Services, 'settings' | 'store'>,
  path: string,
  rendition: Rendition = 'original',
): string {
  const expires = String(store.clock() + LINK_LIFE_MS);
  const signature = signatureOf(store, { rendition, path, expires });
  return `${settings.publicUrl}/api/links/${rendition}/${path}?expires=${expires}&signature=${signature}`;
}

/** Fastify would send a bare string as plain text. This makes it JSON. */
export function sendLink(reply: { type(type: string): unknown }, link: string): string {
  reply.type('application/json');
  return JSON.stringify(link);
}

export function requireValidLink(store: Store, link: Link & { signature: string }): void {
  const [sent, expected] = [Buffer.from(link.signature), Buffer.from(signatureOf(store, link))];
  const genuine = sent.length === expected.length && timingSafeEqual(sent, expected);
  if (!genuine || store.clock() > Number(link.expires)) {
    throw new Problem('link-expired', 'This link is not valid or has expired. Open the file again.');
  }
}
