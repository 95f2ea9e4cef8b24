import path from 'node:path';
import { ROLES } from '@pilotlight/sync-protocol/rules/access';
import { eq, isNotNull, or } from 'drizzle-orm';
import * as z from 'zod';
import { findUserBySubject } from '../../features/users/queries.ts';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { deviceKind, userKind } from '../../store/records.ts';
import { insertRow, updateRow } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';
import { devices } from '../../store/tables/devices.ts';
import { users } from '../../store/tables/users.ts';
import type { Write } from '../../store/write.ts';
import { readJson, replaceJson } from './durable-files.ts';
import { firmUid } from './inspect.ts';
import { keepNote } from './keep-note.ts';
import { upkeepFolder } from './layout.ts';

/** A deactivated user or a revoked device. A deactivated user's devices come too, to hand in their work. */
const shutOutSchema = z.object({
  user: z.object({
    subject: z.string(),
    name: z.string(),
    roles: z.array(z.enum(ROLES)),
    active: z.boolean(),
  }),
  device: z
    .object({
      uid: z.string(),
      keyHash: z.string(),
      name: z.string(),
      lastSyncAt: z.int(),
      waiting: z.int(),
      revokedAt: z.int().nullable(),
    })
    .nullable(),
});

export type ShutOut = z.infer<typeof shutOutSchema>;

const selectShutOut = prepared((db) => {
  const { subject, name, roles, active } = users;
  const { uid, keyHash, lastSyncAt, waiting, revokedAt } = devices;
  return db
    .select({
      user: { subject, name, roles, active },
      device: { uid, keyHash, name: devices.name, lastSyncAt, waiting, revokedAt },
    })
    .from(users)
    .leftJoin(devices, eq(devices.userId, users.id))
    .where(or(eq(active, false), isNotNull(revokedAt)))
    .prepare();
});

export function shutOutIn(db: Db): ShutOut[] {
  return selectShutOut(db).all();
}

/** Named for the firm, so that a server which starts afresh after losing its database does not overwrite it. */
function noteFile(dataDir: string, firm: string): string {
  return path.join(upkeepFolder(dataDir), `shut-out-${encodeURIComponent(firm)}.json`);
}

export function notedShutOut(dataDir: string, firm: string): ShutOut[] {
  return readJson(noteFile(dataDir, firm), z.array(shutOutSchema)) ?? [];
}

/** Keeps the list in a file as well, because a restore most often follows a database that cannot be read. */
export function keepNoteOfShutOut(store: Store, onFault: (error: unknown) => void): () => void {
  const firm = firmUid(store.db);
  const write = (list: ShutOut[]): void => replaceJson(noteFile(store.dataDir, firm), list);
  return keepNote(store, { noted: notedShutOut(store.dataDir, firm), read: shutOutIn, write }, onFault);
}

/** Adds any user or device that this database has never seen, or they would be let in as new. */
export function shutOutAgain(write: Write, list: ShutOut[]): void {
  for (const { user, device } of list) {
    const owner = findUserBySubject(write.db, user.subject) ?? insertRow(write, userKind, user);
    if (!user.active) updateRow(write, userKind, owner, { active: false });
    if (!device) continue;
    const known = deviceKind.findByUid(write.db, device.uid);
    if (known) updateRow(write, deviceKind, known, { revokedAt: known.revokedAt ?? device.revokedAt });
    else insertRow(write, deviceKind, { ...device, userId: owner.id });
  }
}
