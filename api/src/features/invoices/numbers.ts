import {
  FIRST_NUMBERS,
  LONGEST_NUMBER,
  numberAfter,
  prefixOf,
  SERIES,
} from '@pilotlight/sync-protocol/rules/number-series';
import type { Series } from '@pilotlight/sync-protocol/rules/number-series';
import { NUMBERS_KIND, SERIES_FIELDS } from '@pilotlight/sync-protocol/wire/numbers';
import type { NextNumbers } from '@pilotlight/sync-protocol/wire/numbers';
import { eq } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { recordHistory } from '../../store/history.ts';
import { readMeta, writeMeta } from '../../store/meta.ts';
import { firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { numberSeries } from '../../store/tables/invoices.ts';
import type { Write } from '../../store/write.ts';
import { firstFreeFrom, furthest, RUNS_KEY, runsBeyond, runsIn } from './given-numbers.ts';
import type { Run } from './given-numbers.ts';

const CONFIRMED_KEY = 'numbers-confirmed';

const numbersKind: typeof firmKind = {
  ...firmKind,
  name: NUMBERS_KIND,
  belongs: () => ({ topics: ['office'] }),
};

/** A quote is no tax record, so nobody need confirm its number. */
const mustBeConfirmed = (series: Series): boolean => series !== 'quote';

const isConfirmed = (db: Db): boolean => readMeta(db, CONFIRMED_KEY) !== 'no';

export function nextNumber(db: Db, series: Series): string {
  return (
    db.select().from(numberSeries).where(eq(numberSeries.series, series)).get()?.next ?? FIRST_NUMBERS[series]
  );
}

export function readNextNumbers(db: Db): NextNumbers {
  return {
    invoice: nextNumber(db, 'invoice'),
    creditNote: nextNumber(db, 'credit-note'),
    quote: nextNumber(db, 'quote'),
    confirmed: isConfirmed(db),
  };
}

function pointAt({ db }: Write, series: Series, next: string): void {
  db.insert(numberSeries)
    .values({ series, next })
    .onConflictDoUpdate({ target: numberSeries.series, set: { next } })
    .run();
}

/** Moves a series on, counting every number before `next` as given. */
export function storeNextNumber(write: Write, series: Series, next: string): void {
  const runs = runsIn(write.db);
  const run = { series, firstFree: next, turn: (runs.at(-1)?.turn ?? 0) + 1 };
  writeMeta(write.db, RUNS_KEY, JSON.stringify(furthest([run, ...runs])));
  pointAt(write, series, next);
}

/** It commits with whatever carries the number, or not at all, so a series has no gap and no twin. */
export function takeNumber(write: Write, series: Series): string {
  if (mustBeConfirmed(series) && !isConfirmed(write.db))
    throw new Problem(
      'confirm-numbers',
      'The data has been restored, so customers may hold later numbers than it shows. Confirm the next numbers in Settings, under Money.',
    );
  const number = nextNumber(write.db, series);
  if (number.length > LONGEST_NUMBER)
    throw new Problem('not-ready', `${number} is too long. Start a new series in Settings, under Money.`);
  storeNextNumber(write, series, numberAfter(number));
  return number;
}

function storeNumbers(write: Write, wanted: NextNumbers): void {
  const { db } = write;
  const before = readNextNumbers(db);
  const changed = (Object.keys(before) as (keyof NextNumbers)[]).filter(
    (name) => wanted[name] !== before[name],
  );
  if (changed.length === 0) return;
  for (const series of SERIES) pointAt(write, series, wanted[SERIES_FIELDS[series]]);
  writeMeta(db, CONFIRMED_KEY, wanted.confirmed ? 'yes' : 'no');
  const changes = Object.fromEntries(changed.map((name) => [name, { from: before[name], to: wanted[name] }]));
  recordHistory(write, numbersKind, { action: 'changed', row: firmKind.get(db, FIRM_ID), changes });
}

function faultIn(wanted: NextNumbers, series: Series, runs: Run[]): string | undefined {
  const number = wanted[SERIES_FIELDS[series]];
  const twin = SERIES.find(
    (other) => other !== series && prefixOf(wanted[SERIES_FIELDS[other]]) === prefixOf(number),
  );
  if (twin) return `Would run into the ${twin.replace('-', ' ')} numbers. Start it with other letters`;
  const free = firstFreeFrom(number, runs);
  return free === number
    ? undefined
    : `Would run into numbers that have been given. The first free one is ${free}`;
}

export function setNextNumbers(write: Write, edit: Partial<NextNumbers>): void {
  requireAccess(write.actor, 'admin');
  const [before, runs] = [readNextNumbers(write.db), runsIn(write.db)];
  const wanted = { ...before, ...edit, confirmed: before.confirmed || edit.confirmed === true };
  const faults = SERIES.flatMap((series) => {
    const name = SERIES_FIELDS[series];
    const isChosen = wanted[name] !== before[name] || wanted.confirmed !== before.confirmed;
    const fault = isChosen && faultIn(wanted, series, runs);
    return fault ? [[name, fault]] : [];
  });
  if (faults.length > 0) throw invalid(Object.fromEntries(faults));
  storeNumbers(write, wanted);
}

/**
 * Takes each series past the numbers that are known to have been given, in a database that may be older than they are.
 * Invoices then wait for an admin if any were missing, or if it has been restored, since there may be more.
 */
export function passGivenNumbers(write: Write, known: Run[], { isRestored = false } = {}): void {
  const own = runsIn(write.db);
  const lost = runsBeyond(own, known);
  const runs = furthest([...own, ...lost]);
  const wanted = readNextNumbers(write.db);
  for (const series of SERIES) {
    const name = SERIES_FIELDS[series];
    const latest = runs.findLast((run) => run.series === series);
    const hasNewPrefix =
      latest && lost.includes(latest) && prefixOf(latest.firstFree) !== prefixOf(wanted[name]);
    wanted[name] = hasNewPrefix ? latest.firstFree : firstFreeFrom(wanted[name], runs);
  }
  if (lost.length > 0) writeMeta(write.db, RUNS_KEY, JSON.stringify(runs));
  storeNumbers(write, wanted);
  if (isRestored || lost.some(({ series }) => mustBeConfirmed(series)))
    writeMeta(write.db, CONFIRMED_KEY, 'no');
}
