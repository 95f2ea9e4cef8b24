import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { eq, sql } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { directInsert } from '../../store/direct.ts';
import { applianceKind, customerKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import { appliances } from '../../store/tables/appliances.ts';
import { APPLIANCE_DATES, CUSTOMER_DATES, dateEntries } from '../../store/tables/date-entries.ts';
import type { DateEntry } from '../../store/tables/date-entries.ts';
import type { Write } from '../../store/write.ts';
import { latestOf, replay } from './replay.ts';
import type { Dates } from './replay.ts';

const statements = prepared((db) => {
  const id = sql.placeholder('id');
  return {
    ofCustomer: db
      .select()
      .from(dateEntries)
      .where(eq(dateEntries.customerId, id))
      .orderBy(dateEntries.id)
      .prepare(),
    ofJob: db.select().from(dateEntries).where(eq(dateEntries.workReportId, id)).prepare(),
    setDueFrom: db
      .update(appliances)
      .set({ dueFrom: sql`${sql.placeholder('dueFrom')}` })
      .where(eq(appliances.id, id))
      .prepare(),
  };
});

const insertEntry = directInsert(dateEntries);

export type NewEntry = typeof dateEntries.$inferInsert;

export function entriesOfCustomer(db: Db, id: number): DateEntry[] {
  return statements(db).ofCustomer.all({ id });
}

export function entriesOfJob(db: Db, id: number): DateEntry[] {
  return statements(db).ofJob.all({ id });
}

export function addEntry({ db }: Write, entry: NewEntry): void {
  insertEntry(db, entry);
}

/** Enters each date that the ledger has yet to hear of. Call it before changing one, with the customer as they were. */
export function openLedger(write: Write, customer: Customer): void {
  const entries = entriesOfCustomer(write.db, customer.id);
  const start = ({ applianceId, field, day }: Pick<DateEntry, 'applianceId' | 'field' | 'day'>): void => {
    if (entries.some((entry) => entry.applianceId === applianceId && entry.field === field)) return;
    addEntry(write, { customerId: customer.id, applianceId, field, day, cause: 'start' });
  };
  for (const field of CUSTOMER_DATES) start({ applianceId: null, field, day: customer[field] });
  for (const appliance of applianceKind.of(write.db, [customer.id])) {
    for (const field of APPLIANCE_DATES) start({ applianceId: appliance.id, field, day: appliance[field] });
  }
}

/** Puts one customer's ledger, whole, at the end of another's. Undoing a job of either then does what it would have done. */
export function joinLedgers(write: Write, kept: Customer, gone: Customer): void {
  for (const customer of [kept, gone]) openLedger(write, customer);
  const entries = entriesOfCustomer(write.db, gone.id);
  write.db.delete(dateEntries).where(eq(dateEntries.customerId, gone.id)).run();
  const mark = { customerId: kept.id, field: 'lastService' } as const;
  addEntry(write, { ...mark, cause: 'merge-begins' });
  for (const entry of entries) addEntry(write, { ...entry, id: undefined, customerId: kept.id });
  addEntry(write, { ...mark, cause: 'merge-ends' });
}

export function datesInLedger(db: Db, customerId: number): Dates {
  return replay(entriesOfCustomer(db, customerId), applianceKind.of(db, [customerId]));
}

/** Gives the customer and their appliances the dates that the ledger comes to. It must have been opened. */
export function settleDates(write: Write, customerId: number): void {
  const { db } = write;
  const customer = customerKind.get(db, customerId);
  const dates = datesInLedger(db, customerId);
  updateRow(write, customerKind, customer, dates.customer);
  for (const [{ id }, tracks] of Map.groupBy(dates.tracks, ({ appliance }) => appliance)) {
    const own = Object.fromEntries(tracks.map((track) => [track.field, track.own]));
    const held = updateRow(write, applianceKind, applianceKind.get(db, id), own);
    const dueFrom = latestOf(tracks.map(({ day }) => day)) ?? '';
    if (dueFrom !== held.dueFrom) statements(db).setDueFrom.run({ id, dueFrom });
  }
}
