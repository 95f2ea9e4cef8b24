import type { Work } from './ledger.ts';
import { mergesIn } from './merges.ts';
import { isCallOut } from './plays/call-outs.ts';
import { isDocument } from './plays/documents.ts';
import type { World } from './world.ts';

// Who has been forgotten and what was theirs. A restore undoes none of this, so it is kept apart from the ledger.

export interface Forgotten {
  /** Of the customers, and of each job and record that has been theirs at or since their forgetting. */
  uids: Set<string>;
  /** Each name that each customer has had, by uid, whether or not they are forgotten. */
  names: Map<string, Set<string>>;
  /** The jobs that have changed customer, and the work that the office has put on a job. Their words go with them. */
  strayed: Set<string>;
}

export function noteNames({ server, forgotten: { names } }: World): void {
  for (const { uid, last_name } of server.rows.all('select * from customers where forgotten_on is null'))
    names.set(uid, (names.get(uid) ?? new Set<string>()).add(last_name));
}

const OF_JOBS = ['call_outs', 'comments', 'images'].map(
  (table) =>
    `select uid from ${table} where work_report_id in (select id from work_reports where customer_id = :id)`,
);
const OF_CUSTOMER = ['work_reports', 'appliances', 'reminders'].map(
  (table) => `select uid from ${table} where customer_id = :id`,
);

const NAMED_TABLES = ['customers', 'work_reports', 'appliances', 'comments', 'images', 'visits'];

const namedBy = ({ args }: Work): (string | undefined)[] => [args.uid, args.workReportUid, args.customerUid];

/** Call it before they are erased. */
export function noteAsForgotten({ server: { rows }, forgotten, ledger }: World, id: number): void {
  const own = rows.all(
    [...OF_JOBS, ...OF_CUSTOMER, 'select uid from customers where id = :id'].join(' union '),
    { id },
  );
  for (const { uid } of own) forgotten.uids.add(uid);
  for (const { goneUid, customerId } of mergesIn(rows)) if (customerId === id) forgotten.uids.add(goneUid);
  for (const [uid, ownerUid] of ledger.deletedFrom) if (forgotten.uids.has(ownerUid)) forgotten.uids.add(uid);
}

/** Work on what other such work made is theirs too, even if the server has seen neither. */
export function isForgotten(world: World, work: Work): boolean {
  const { uids } = world.forgotten;
  if (uids.size === 0) return false;
  const { uid, workReportUid } = work.args;
  if (namedBy(work).some((each) => uids.has(each ?? ''))) return true;
  const { rows } = world.server;
  const job = rows.byUid('work_reports', workReportUid ?? '');
  if (job) return uids.has(rows.byId('customers', job.customer_id)!.uid);
  const makesIt = (other: Work): boolean =>
    isCallOut(other.play)
      ? other.args.workReportUid === workReportUid
      : !workReportUid && other.args.uid === uid;
  const maker = world.works.find(makesIt);
  return (
    uids.has(work.customerUid ?? '') || (maker !== undefined && maker !== work && isForgotten(world, maker))
  );
}

/** Parked work can name what the server has never had. Whatever else names that may go with it. */
function isLinked(world: World, work: Work, seen = new Set([work])): boolean {
  if (isForgotten(world, work)) return true;
  const isUnmade = (uid?: string): boolean =>
    uid !== undefined && !NAMED_TABLES.some((table) => world.server.rows.byUid(table, uid));
  const unmade = namedBy(work).filter(isUnmade);
  return world.works.some(
    (other) =>
      !seen.has(other) &&
      namedBy(other).some((uid) => unmade.includes(uid)) &&
      isLinked(world, other, seen.add(other)),
  );
}

/** Any work of theirs but a signed document may be erased, from the server and from the sent log. */
export function mayBeErased(world: World, work: Work): boolean {
  return world.forgotten.uids.size > 0 && !isDocument(work.play) && isLinked(world, work);
}

/** The names and words that must be found nowhere. The simulation's signed documents print neither. */
export function tracesOf(world: World): string[] {
  const { uids, names, strayed } = world.forgotten;
  // Later work on a call-out follows it to the job that the office put it on.
  const attachedCallOuts = world.works.filter((work) => isCallOut(work.play) && strayed.has(work.name));
  const hasStrayed = ({ name, args }: Work): boolean =>
    strayed.has(name) ||
    strayed.has(args.workReportUid) ||
    attachedCallOuts.some((callOut) => callOut.args.workReportUid === args.workReportUid);
  const isQuoted = (uid: string): boolean =>
    world.works.some(
      (work) => isCallOut(work.play) && work.args.customerUid === uid && strayed.has(work.name),
    );
  const theirs = world.works.filter((work) => !isDocument(work.play) && isForgotten(world, work));
  return [
    ...[...uids].filter((uid) => !isQuoted(uid)).flatMap((uid) => [...(names.get(uid) ?? [])]),
    ...theirs
      .filter(
        (work) =>
          !hasStrayed(work) &&
          !work.after.some((other) => hasStrayed(other) && other.args.uid === work.args.uid),
      )
      .map(({ words }) => words),
  ];
}
