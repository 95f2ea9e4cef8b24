import { ECDH } from 'node:crypto';
import { isAdmin, isStaff } from '@pilotlight/sync-protocol/rules/access';
import type { Subscribe, Subscription } from '@pilotlight/sync-protocol/wire/notifications';
import { and, eq, ne } from 'drizzle-orm';
import { invalid, Problem } from '../../platform/problem.ts';
import { pushes, pushSubscriptions } from '../../store/tables/pushes.ts';
import type { Write } from '../../store/write.ts';
import { isPushService } from './push-hosts.ts';
import { subscribers } from './queries.ts';

type Address = Pick<
  typeof pushSubscriptions.$inferSelect,
  'endpoint' | 'publicKey' | 'authSecret' | 'trouble'
>;

/** A browser has one address, so whoever had it before has left that browser. */
function takeAddress({ db }: Write, deviceId: number, { endpoint, keys }: Subscription): Address {
  if (!isPushService(endpoint))
    throw new Problem('invalid', "This browser's push service is not one that Pilotlight sends to.");
  try {
    ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url');
  } catch {
    throw invalid({ p256dh: 'Is not a P-256 public key' });
  }
  db.delete(pushSubscriptions)
    .where(and(eq(pushSubscriptions.endpoint, endpoint), ne(pushSubscriptions.deviceId, deviceId)))
    .run();
  const [publicKey, authSecret] = [keys.p256dh.replaceAll('=', ''), keys.auth.replaceAll('=', '')];
  return { endpoint, publicKey, authSecret, trouble: '' };
}

export function subscribe(write: Write, deviceId: number, { subscription, ...choices }: Subscribe): void {
  if ((choices.callOuts || choices.unsafeAppliances) && !isAdmin(write.actor))
    throw new Problem('forbidden', 'Only the office can hear of call-outs and unsafe appliances.');
  const set = { ...takeAddress(write, deviceId, subscription), ...choices };
  write.db
    .insert(pushSubscriptions)
    .values({ deviceId, ...set })
    .onConflictDoUpdate({ target: pushSubscriptions.deviceId, set })
    .run();
}

/** What was waiting for it goes too. */
export function endSubscription({ db }: Write, endpoint: string): void {
  db.delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, endpoint)).run();
}

export function moveSubscription(write: Write, deviceId: number, next: Subscription): void {
  const address = takeAddress(write, deviceId, next);
  write.db.update(pushSubscriptions).set(address).where(eq(pushSubscriptions.deviceId, deviceId)).run();
}

export function endLapsedSubscriptions(write: Write): void {
  for (const each of subscribers(write.db))
    if (!each.active || each.revokedAt !== null || !isStaff(each)) endSubscription(write, each.endpoint);
}

/** What a backup had waiting has gone since, or is no longer news. */
export function dropPushesAfterRestore(write: Write): void {
  write.db.delete(pushes).run();
  endLapsedSubscriptions(write);
}
