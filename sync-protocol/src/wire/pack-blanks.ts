import type { Blanks } from '../records/blanks.ts';
import { blanksOf } from '../records/described.ts';
import { PACKS } from './packs.ts';

/** By kind of pack. The app's build puts its value in this file's place, so that reading a pack needs no schema. */
export const PACK_BLANKS: Record<string, Blanks | undefined> = Object.fromEntries(
  Object.entries(PACKS.shape).map(([kind, schema]) => [kind, blanksOf(schema)]),
);
