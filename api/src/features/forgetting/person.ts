import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { MERGED_WHO, mergedKind } from '@pilotlight/sync-protocol/wire/history';
import { and, eq, sql } from 'drizzle-orm';
import { found } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { among } from '../../store/lists.ts';
import { mergedInto, survivorOf } from '../../store/merges.ts';
import { callOutKind, customerKind, workReportKind } from '../../store/records.ts';
import { callOuts } from '../../store/tables/call-outs.ts';
import { history } from '../../store/tables/history.ts';

export type Entry = typeof history.$inferSelect;

/** Every record that has stood for one customer, and every job that has been theirs. */
export interface Person {
  /** As they are, or as they were when deleted. */
  customer: Customer;
  /** Theirs, and those of the duplicates that have gone into them. */
  customerIds: number[];
  /** The jobs that they have now. */
  jobIds: number[];
  /** Jobs that were deleted while theirs. */
  deletedJobIds: number[];
  /** Jobs that have gone to another customer. */
  formerJobIds: number[];
  /** The history of all those, oldest first. */
  entries: Entry[];
}

export const CUSTOMER_KINDS = [customerKind.name, mergedKind(customerKind.name)];

export const isDeletionOf = (kind: { name: string }, entry: Entry): boolean =>
  entry.kind === kind.name && entry.action === 'deleted';

function entriesOfCustomers(db: Db, ids: number[]): Entry[] {
  return db.select().from(history).where(among(history.customerId, ids)).orderBy(history.id).all();
}

/** A deletion keeps every field. */
function customerOrDeleted(db: Db, id: number): Customer | undefined {
  const customer = customerKind.find(db, id);
  if (customer) return customer;
  const entry = entriesOfCustomers(db, [id]).findLast((each) => isDeletionOf(customerKind, each));
  if (!entry) return undefined;
  const lost = Object.entries(entry.changes).map(([name, { from }]) => [name, from]);
  const identity = { id, uid: entry.deletedUid, version: entry.version };
  return { accountId: null, forgottenOn: null, ...Object.fromEntries(lost), ...identity };
}

/** Customers typed on a doorstep, whom the office deleted once it had moved the call-out to one of these jobs. */
function deletedDuplicates(db: Db, jobIds: number[]): number[] {
  const loggings = db
    .select({ id: history.customerId })
    .from(callOuts)
    .innerJoin(history, eq(history.workReportId, callOuts.workReportId))
    .where(
      and(
        among(callOuts.workReportId, jobIds),
        eq(callOuts.isNewCustomer, true),
        eq(history.kind, callOutKind.name),
        eq(history.action, 'created'),
      ),
    )
    .all();
  const isDeleted = (id: number): boolean =>
    !customerKind.find(db, id) && survivorOf(db, 'customer', id) === id;
  return loggings.flatMap(({ id }) => id ?? []).filter(isDeleted);
}

/** A job from a bulk load has no history under its first customer, so only its move says whose it was. */
function jobsMovedFrom(db: Db, customerIds: number[]): number[] {
  const isMove = and(
    sql`${history.action} = 'changed'`,
    eq(history.kind, workReportKind.name),
    among(sql`${history.changes} ->> '$.customerId.from'`, customerIds),
  );
  return db.select({ id: history.recordId }).from(history).where(isMove).values().flat() as number[];
}

/** The id of a merged customer finds the survivor, and that of a deleted one finds what history holds. */
export function findPerson(db: Db, askedId: number): Person {
  const id = survivorOf(db, 'customer', askedId);
  const customer = found(customerOrDeleted(db, id), `Customer ${askedId}`);
  const jobIds = workReportKind.idsUnder(db, id);
  const mergedIds = mergedInto(db, 'customer', id).map(({ goneId }) => goneId);
  const customerIds = [...new Set([id, ...mergedIds, ...deletedDuplicates(db, jobIds)])];

  const own = entriesOfCustomers(db, customerIds);
  const deletedJobIds = own.filter((entry) => isDeletionOf(workReportKind, entry)).map((job) => job.recordId);
  const kept = new Set([...jobIds, ...deletedJobIds]);
  const everTheirs = new Set([
    ...own.flatMap((entry) => entry.workReportId ?? []),
    ...jobsMovedFrom(db, customerIds),
  ]);
  const formerJobIds = [...everTheirs].filter((jobId) => !kept.has(jobId));

  const onJobs = db
    .select()
    .from(history)
    .where(among(history.workReportId, [...kept, ...formerJobIds]))
    .all();
  const entries = [...new Map([...own, ...onJobs].map((entry) => [entry.id, entry])).values()];
  return {
    customer,
    customerIds,
    jobIds,
    deletedJobIds,
    formerJobIds,
    entries: entries.toSorted((a, b) => a.id - b.id),
  };
}

export type Details = Pick<
  Customer,
  'title' | 'firstName' | 'lastName' | 'address' | 'postcode' | 'phone' | 'accountId'
>;

const NO_DETAILS: Details = {
  title: '',
  firstName: '',
  lastName: '',
  address: '',
  postcode: '',
  phone: '',
  accountId: null,
};

/** A merge keeps only what it overruled, and the other's name and address as one line. */
function namedByMerge({ changes }: Entry): Details[] {
  const who = changes[MERGED_WHO]?.from;
  if (typeof who !== 'string') return [];
  const [lastName = '', ...address] = who.split(', ');
  return [{ ...NO_DETAILS, lastName, address: address.join(', ') }];
}

/** Each set of details that their records have had, found by undoing one change at a time. */
export function pastDetails({ customer, entries }: Person): Details[] {
  const newestFirst = entries.filter(({ kind }) => CUSTOMER_KINDS.includes(kind)).toReversed();
  const earlier = [...Map.groupBy(newestFirst, ({ recordId }) => recordId).values()].flatMap((ofOne) => {
    let state: Details = customer;
    return ofOne.flatMap((entry) => {
      const undone = Object.entries(entry.changes).map(([name, { from }]) => [name, from]);
      state = { ...state, ...Object.fromEntries(undone) };
      return [state, ...namedByMerge(entry)];
    });
  });
  return [customer, ...earlier];
}
