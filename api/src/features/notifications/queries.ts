import { timingSafeEqual } from 'node:crypto';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import type { Role } from '@pilotlight/sync-protocol/rules/access';
import type { Subscription } from '@pilotlight/sync-protocol/wire/notifications';
import { eq, getTableColumns } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { devices } from '../../store/tables/devices.ts';
import { pushSubscriptions } from '../../store/tables/pushes.ts';
import { users } from '../../store/tables/users.ts';

export type Subscriber = typeof pushSubscriptions.$inferSelect & {
  userId: number;
  roles: Role[];
  active: boolean;
  revokedAt: number | null;
};

const selectSubscribers = prepared((db) =>
  db
    .select({
      ...getTableColumns(pushSubscriptions),
      userId: users.id,
      roles: users.roles,
      active: users.active,
      revokedAt: devices.revokedAt,
    })
    .from(pushSubscriptions)
    // A cross join fixes the order, so that a firm with no subscription reads nothing else.
    .crossJoin(devices)
    .innerJoin(users, eq(users.id, devices.userId))
    .where(eq(devices.id, pushSubscriptions.deviceId))
    .prepare(),
);

/** One for each device that has notifications on. */
export function subscribers(db: Db): Subscriber[] {
  return selectSubscribers(db).all();
}

export function subscriberOn(db: Db, deviceId: number): Subscriber | undefined {
  return subscribers(db).find((each) => each.deviceId === deviceId);
}

export function hasChosen(subscriber: Subscriber, kind: 'call-out' | 'unsafe'): boolean {
  return isAdmin(subscriber) && (kind === 'call-out' ? subscriber.callOuts : subscriber.unsafeAppliances);
}

/** Undefined alike for an unknown address and a wrong secret. */
export function subscriberProving(db: Db, { endpoint, keys }: Subscription): Subscriber | undefined {
  const known = subscribers(db).find((each) => each.endpoint === endpoint);
  const secret = Buffer.from(keys.auth, 'base64url');
  return known && timingSafeEqual(secret, Buffer.from(known.authSecret, 'base64url')) ? known : undefined;
}
