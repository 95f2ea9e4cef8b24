import type { VapidKeys } from 'web-push';
import type { Db } from '../../store/database.ts';
import { keepMeta, readMeta } from '../../store/meta.ts';
import type { Write } from '../../store/write.ts';
import { webPush } from './web-push.ts';

const KEY = 'vapid-keys';

export function storedVapidKeys(db: Db): VapidKeys | undefined {
  const stored = readMeta(db, KEY);
  return stored === undefined ? undefined : (JSON.parse(stored) as VapidKeys);
}

/** The pair that signs every push, made when first wanted. Each subscription is tied to it, so it never changes. */
export function keepVapidKeys({ db }: Write): VapidKeys {
  return JSON.parse(keepMeta(db, KEY, () => JSON.stringify(webPush().generateVAPIDKeys()))) as VapidKeys;
}
