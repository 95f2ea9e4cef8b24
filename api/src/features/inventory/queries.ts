import type { Part } from '@pilotlight/sync-protocol/records/part';
import { partSearch } from '@pilotlight/sync-protocol/rules/search';
import { partRest } from '@pilotlight/sync-protocol/wire/office';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import type { Db } from '../../store/database.ts';
import { parts } from '../../store/tables/parts.ts';

/** The parts with each word in their name or number, by id. With no text it is every part. */
export function searchParts(db: Db, search: string): Rest<Part>[] {
  const all = db.select().from(parts).all();
  const found = search ? partSearch(all)(search) : all;
  return found.toSorted((a, b) => a.id - b.id).map((part) => partRest.write(part));
}
