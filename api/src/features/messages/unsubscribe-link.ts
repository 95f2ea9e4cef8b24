import { createHmac, timingSafeEqual } from 'node:crypto';
import { accountKind, customerKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { Services } from '../services.ts';
import type { MessageRow } from './queries.ts';

// A link names a customer's or an account's uid and never expires, so it outlives a merge and a restore.

export const UNSUBSCRIBE_PATH = '/api/unsubscribe';

function tokenFor({ signingKey }: Store, uid: string): string {
  const signature = createHmac('sha256', signingKey)
    .update(JSON.stringify(['unsubscribe', uid]))
    .digest('hex');
  return `${uid}_${signature.slice(0, 32)}`;
}

/** Only a reminder is marketing, so only a reminder has one. */
export function unsubscribeLink(
  { settings, store }: Pick<Services, 'settings' | 'store'>,
  { kind, customerId, accountId }: MessageRow,
): string | undefined {
  if (kind !== 'reminder' && kind !== 'homes-reminder') return undefined;
  const { uid } =
    accountId === null ? customerKind.get(store.db, customerId ?? 0) : accountKind.get(store.db, accountId);
  return `${settings.publicUrl}${UNSUBSCRIBE_PATH}/${tokenFor(store, uid)}`;
}

/** The uid in a token that this install made. */
export function uidIn(store: Store, token: string): string | undefined {
  const [uid = ''] = token.split('_');
  const [sent, expected] = [Buffer.from(token), Buffer.from(tokenFor(store, uid))];
  return sent.length === expected.length && timingSafeEqual(sent, expected) ? uid : undefined;
}
