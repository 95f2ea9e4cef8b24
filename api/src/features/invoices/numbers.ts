import { FIRST_NUMBERS, numberAfter } from '@pilotlight/sync-protocol/rules/number-series';
import type { Series } from '@pilotlight/sync-protocol/rules/number-series';
import { eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { numberSeries } from '../../store/tables/invoices.ts';
import type { Write } from '../../store/write.ts';

export function nextNumber(db: Db, series: Series): string {
  return (
    db.select().from(numberSeries).where(eq(numberSeries.series, series)).get()?.next ?? FIRST_NUMBERS[series]
  );
}

export function storeNextNumber({ db }: Write, series: Series, next: string): void {
  db.insert(numberSeries)
    .values({ series, next })
    .onConflictDoUpdate({ target: numberSeries.series, set: { next } })
    .run();
}

/** It commits with whatever carries the number, or not at all, so a series has no gap and no twin. */
export function takeNumber(write: Write, series: Series): string {
  const number = nextNumber(write.db, series);
  storeNextNumber(write, series, numberAfter(number));
  return number;
}
