import { eq } from 'drizzle-orm';
import type { Db } from './database.ts';
import { meta } from './tables/firm.ts';

export function readMeta(db: Db, key: string): string | undefined {
  return db.select().from(meta).where(eq(meta.key, key)).get()?.value;
}

export function writeMeta(db: Db, key: string, value: string): void {
  db.insert(meta).values({ key, value }).onConflictDoUpdate({ target: meta.key, set: { value } }).run();
}

export function deleteMeta(db: Db, key: string): void {
  db.delete(meta).where(eq(meta.key, key)).run();
}

/** The stored value, which is made and stored if there is none. */
export function keepMeta(db: Db, key: string, make: () => string): string {
  const stored = readMeta(db, key);
  if (stored !== undefined) return stored;
  const made = make();
  writeMeta(db, key, made);
  return made;
}
