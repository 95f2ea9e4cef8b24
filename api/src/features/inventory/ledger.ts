import type { Part } from '@pilotlight/sync-protocol/records/part';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { roundQuantity } from '@pilotlight/sync-protocol/rules/quantities';
import { and, eq, sql } from 'drizzle-orm';
import { directInsert, directUpdate } from '../../store/direct.ts';
import { partKind, partUnit } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import { history } from '../../store/tables/history.ts';
import { partUses } from '../../store/tables/part-uses.ts';
import { parts, stockCounts } from '../../store/tables/parts.ts';
import type { Reader, Write } from '../../store/write.ts';

const insertCount = directInsert(stockCounts);
const setOnPart = directUpdate(parts);

/** Enters the part's stock as a count. Its time is no edit, so it leaves the part's version alone. */
export function recordCount({ db, now, touched }: Write, part: Part): Part {
  // A count is known by its time, so each must be later than the last whatever the clock does.
  const countedAt = Math.max(now, part.countedAt + 1);
  insertCount(db, { partId: part.id, quantity: part.stock, countedAt });
  setOnPart(db, part.id, { countedAt });
  touched.addUnit('parts', partUnit(part.id));
  return { ...part, countedAt };
}

/** Sets a part's stock to its latest count, less the uses that come off that count. */
export function balanceStock(write: Write, partId: number): Part {
  const { db } = write;
  const part = partKind.get(db, partId);
  const latestIn = (table: typeof stockCounts | typeof partUses): number =>
    db
      .select({ total: sql<number>`total(${table.quantity})` })
      .from(table)
      .where(and(eq(table.partId, partId), eq(table.countedAt, part.countedAt)))
      .get()?.total ?? 0;
  return updateRow(write, partKind, part, {
    stock: roundQuantity(latestIn(stockCounts) - latestIn(partUses)),
  });
}

/** What the part cost at the end of that day. A use can arrive days late, after the price has changed. */
export function pricePenceOn({ db, today }: Reader, part: Part, day: Day): number {
  if (day >= today) return part.pricePence;
  const priceChanges = db
    .select({ at: history.at, from: sql<number>`${history.changes} ->> '$.pricePence.from'` })
    .from(history)
    .where(
      and(
        // Written out, because SQLite cannot match a partial index to a bound value.
        sql`${history.action} = 'changed'`,
        eq(history.kind, partKind.name),
        eq(history.recordId, part.id),
        sql`${history.changes} -> '$.pricePence' is not null`,
      ),
    )
    .orderBy(history.id)
    .all();
  return priceChanges.find(({ at }) => dayAt(at) > day)?.from ?? part.pricePence;
}
