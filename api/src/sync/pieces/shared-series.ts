import { visibleFields } from '@pilotlight/sync-protocol/records/described';
import { partSchema } from '@pilotlight/sync-protocol/records/part';
import type { VisiblePart } from '@pilotlight/sync-protocol/records/part';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { and, gte, lt, max, sql } from 'drizzle-orm';
import { openReminderIds, remindersWithIds } from '../../features/reminders/queries.ts';
import { prepared } from '../../store/database.ts';
import { partKind, PARTS_PER_UNIT, partUnit, reminderKind } from '../../store/records.ts';
import { parts } from '../../store/tables/parts.ts';
import type { Reader } from '../../store/write.ts';
import { NEED } from './cut.ts';
import type { Series } from './cut.ts';

const lastPart = prepared((db) =>
  db
    .select({ id: max(parts.id) })
    .from(parts)
    .prepare(),
);

const partsBetween = prepared((db) =>
  db
    .select()
    .from(parts)
    .where(and(gte(parts.id, sql.placeholder('from')), lt(parts.id, sql.placeholder('to'))))
    .prepare(),
);

function partUnitIds({ db }: Reader): number[] {
  const last = partUnit(lastPart(db).get()?.id ?? 0);
  return Array.from({ length: last.id + 1 }, (_, id) => id);
}

function partsInUnits({ db, actor }: Reader, unitIds: number[]): VisiblePart[] {
  return unitIds
    .flatMap((id) => partsBetween(db).all({ from: id * PARTS_PER_UNIT, to: (id + 1) * PARTS_PER_UNIT }))
    .map((part) => visibleFields(partSchema, part, isAdmin(actor)));
}

const UNITS_PER_RUN = 20;

/** Every part in order, a few at a time. */
export function* partsInRuns(reader: Reader): Generator<VisiblePart[]> {
  const ids = partUnitIds(reader);
  while (ids.length > 0) yield partsInUnits(reader, ids.splice(0, UNITS_PER_RUN));
}

export const PART_SERIES: Series = {
  name: 'parts',
  unitKind: partKind.name,
  size: 1,
  outline: (reader) => ({ ids: partUnitIds(reader), needOf: () => NEED.parts }),
  read: partsInUnits,
};

export const REMINDER_SERIES: Series = {
  name: 'reminders',
  unitKind: reminderKind.name,
  size: 64,
  outline: ({ db }) => ({ ids: openReminderIds(db), needOf: () => NEED.reference }),
  read: ({ db }, ids) => remindersWithIds(db, ids),
};
