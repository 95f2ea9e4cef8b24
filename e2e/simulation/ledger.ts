import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Operation, OperationResult } from '@pilotlight/sync-protocol/wire/push';
import { followingCallOut } from './call-outs.ts';
import { DAY_MS } from './cast.ts';
import type { Person } from './cast.ts';
import { accountForLateTap, checkOwnVisits, followVisits, TWO_ENGINEERS } from './handovers.ts';
import { readableBy } from './permitted.ts';
import type { Phone } from './phones.ts';
import type { Effect, Facts, Play } from './plays/play.ts';
import type { Change, Row, Rows } from './rows.ts';
import { checkTime } from './times.ts';
import { demand } from './world.ts';
import type { World } from './world.ts';

const BYTES_KEPT_MS = 7 * DAY_MS;

/** Something that a person set out to save. */
export interface Work {
  /** Travels in the operation's label, so that the checks need not trust its id. */
  name: string;
  phone: Phone;
  author: Person;
  play: Play;
  args: any;
  sha256?: string;
  /** The records that it writes or leans on. */
  uids: string[];
  /** Work saved earlier on the same device, which must reach the server first. */
  follows: Work[];
  /** All the work that its author had saved on that device before it. */
  after: Work[];
  /** The true time as the save began and ended. */
  savedBetween: { from: number; to?: number };
  /** The screen said "saved". Work whose tab died first may or may not have been. */
  saved: boolean;
  /** When a server first took it, even if a restore has since undone that. */
  firstTakenAt?: number;
}

/** What the server's database should hold, kept apart from it. A restore puts it back too. */
export interface Ledger {
  taken: Map<string, 'applied' | 'parked'>;
  /** The time that each new comment and photo was given. */
  times: Map<string, number>;
  /** Each job and user that have ever gone together. */
  assigned: Set<string>;
  /** Each visit as an engineer last had it before it went to another, by its uid and their id. */
  handed: Map<string, Row>;
  deleted: Set<string>;
  /** Each job's id by its uid, deleted or not. */
  jobIds: Map<string, number>;
  /** The office's last count of each part, by uid. */
  counts: Map<string, { quantity: number; at: number }>;
}

export function takeChanges(world: World): Change[] {
  const { server, ledger } = world;
  const changes = server.rows.takeChanges();
  followVisits(world, changes);
  for (const { table, uid, row } of changes) {
    if (!row) ledger.deleted.add(uid);
    else if (table === 'work_reports') ledger.jobIds.set(uid, row.id);
    else if (table === 'visits') ledger.assigned.add(`${row.work_report_id} ${row.user_id}`);
  }
  return changes;
}

function visitsIn(state: Evidence['state'], rows: Rows): Row[] {
  return [...state.values()]
    .flatMap((row) => (row?.date_start ? [row] : []))
    .map((visit) => ({
      ...visit,
      customer_id: rows.byId('work_reports', visit.work_report_id)?.customer_id,
    }));
}

export function factsFor(world: World, author: Person, state?: Evidence['state']): Facts {
  const {
    server: { rows },
    ledger,
    restoredAtStart,
  } = world;
  const { id: authorId, roles } = author;
  const isAdmin = roles.includes('admin');
  const wasOn: Facts['wasOn'] = (jobId) => isAdmin || ledger.assigned.has(`${jobId} ${authorId}`);
  return {
    rows,
    authorId,
    isAdmin,
    isEngineer: roles.includes('engineer'),
    get today() {
      return world.today();
    },
    idOf: (table, uid) => rows.byUid(table, uid)?.id,
    wasDeleted: (uid) => ledger.deleted.has(uid),
    handedOver: (uid) => ledger.handed.get(`${uid} ${authorId}`),
    restored: restoredAtStart > 0,
    wasOn,
    jobIdOf: (uid) => ledger.jobIds.get(uid),
    mayRead: (customerId, day) =>
      readableBy(world, author, day, state && visitsIn(state, rows)).includes(customerId ?? 0),
    mayWorkOn: (jobId) => rows.byId('work_reports', jobId ?? 0) !== undefined && wasOn(jobId),
  };
}

function satisfies(row: Row | null | undefined, { values }: Effect): boolean {
  if (!row || !values) return !row && !values;
  return Object.entries(values).every(([column, value]) => row[column] === value);
}

/** One request's worth of evidence. Each piece of work uses up the part that it accounts for. */
export interface Evidence {
  /** The rows that the request names, and its author's visits, as they were when the work in hand began. */
  state: Map<string, Row | null | undefined>;
  changes: Change[];
  parked: Row[];
  /** New notices that two engineers are on one visit. */
  notices: Row[];
}

function accountForApplied(world: World, work: Work, facts: Facts, evidence: Evidence): void {
  const { state, changes } = evidence;
  demand(!work.play.isForbidden?.(work.args, facts), 'private', () => `${work.name} should have been parked`);
  const isLateTap = accountForLateTap(world, work, evidence);
  for (const effect of isLateTap ? [] : work.play.effects(work.args, facts)) {
    const next = changes.find((change) => change.uid === effect.uid);
    const before = state.get(effect.uid);
    if (!effect.isNew && satisfies(before, effect)) continue;
    if (effect.unless && satisfies(before, { ...effect, values: effect.unless })) {
      world.count('late work left a row alone', work.name);
      continue;
    }
    demand(
      next && satisfies(next.row, effect),
      'never lost',
      () =>
        `${work.name} was called applied, and should make ${JSON.stringify(effect)}, not ${JSON.stringify(next)}`,
    );
    state.set(effect.uid, next.row);
    changes.splice(changes.indexOf(next), 1);
    if (effect.isNew && next.row) checkTime(world, work, next.row);
    if (effect.isNew && work.sha256) checkBytes(world, work, next.row?.path);
  }
  world.count(`applied ${work.play.definition.name} ${work.play.definition.version}`, work.name);

  const jobId = facts.idOf('work_reports', work.args.workReportUid ?? '');
  const visits = facts.rows.all(
    'select 1 from visits where work_report_id = ? and user_id = ?',
    jobId,
    facts.authorId,
  );
  if (!jobId || facts.isAdmin || visits.length > 0 || isLateTap) return;
  const wasHandedOver = [...world.ledger.handed.values()].some(
    (visit) => visit.work_report_id === jobId && visit.user_id === facts.authorId,
  );
  world.count(wasHandedOver ? 'work accepted after a handover' : 'work accepted after unassignment');
}

/** Its author must have deleted it. It then changes no row, and the server counts it as deleted. */
function accountForWithdrawn(world: World, work: Work, outcome: string): void {
  const deletes = (other: Work): boolean =>
    other.play.definition.name === 'delete-image' && other.args.uid === work.args.uid;
  demand(
    world.works.some(deletes),
    'never lost',
    () => `${work.name} was withdrawn, and nobody had deleted it`,
  );
  if (outcome === 'applied') world.ledger.deleted.add(work.args.uid);
  world.count('photo withdrawn', work.name);
}

function checkBytes({ server }: World, work: Work, path: string | null): void {
  demand(
    path && hash('sha256', server.bytesOf(path)) === work.sha256,
    'never lost',
    () => `The bytes of ${work.name} are not on the server`,
  );
}

/** A phone keeps the bytes of sent work for a week, space allowing. A restore after that gets the words alone. */
function mayLackBytes(world: World, { sha256, firstTakenAt, phone }: Work): boolean {
  if (!sha256 || firstTakenAt === undefined) return false;
  return phone.wasFull || world.time() - firstTakenAt > BYTES_KEPT_MS;
}

function accountForParked(
  world: World,
  work: Work,
  facts: Facts | undefined,
  { state, parked }: Evidence,
): void {
  const row = parked.shift();
  demand(
    row && isDeepStrictEqual(JSON.parse(row.operation).args, work.args) && row.author_id === work.author.id,
    'never lost',
    () => `${work.name} was called parked, and the office does not have it`,
  );
  const lacksBytes = row.upload_path === null && mayLackBytes(world, work);
  if (work.sha256 && !lacksBytes) checkBytes(world, work, row.upload_path);
  world.count(facts ? 'work parked' : 'work handed in', `${work.name}: ${row.reason}`);
  if (!facts || lacksBytes) return;

  // The office can have made the record already, by attaching later work from another phone.
  const { args } = followingCallOut(world, work);
  const exists = work.play.effects(args, facts).some(({ isNew, uid }) => isNew && state.get(uid));
  demand(
    exists || !work.play.applies(args, facts),
    'parked for a reason',
    () => `${work.name} could have been applied: ${row.reason}`,
  );
}

function checkOrder(world: World, work: Work): void {
  const overtaken = work.follows.find((earlier) => !world.ledger.taken.has(earlier.name));
  demand(!overtaken, 'in order', () => `${work.name} overtook ${overtaken?.name}`);
  if (work.follows.length > 0) world.count('work followed earlier work on its record');
}

/**
 * Call it before a request is served, and what it gives back afterwards. The rows must then have changed
 * exactly as the work that is new to this database demands, in order. It says whether there was any.
 */
export function auditPush(world: World, operations: Operation[], bearer: Person | undefined) {
  if (operations.length === 0) return () => false;
  const { ledger, server } = world;
  const works = operations.map(({ label }) => world.works.find((work) => work.name === label.customer)!);
  const named = works.flatMap((work) =>
    work.play.effects(followingCallOut(world, work).args, factsFor(world, work.author)),
  );
  const state = new Map(named.map(({ table, uid }) => [uid, server.rows.byUid(table, uid)]));
  for (const visit of server.rows.all('select * from visits where user_id = ?', bearer?.id ?? 0))
    state.set(visit.uid, visit);
  const lastParked = server.rows.all('select ifnull(max(id), 0) as id from parked_work')[0]!.id;
  const lastNotice = server.rows.all('select ifnull(max(id), 0) as id from notices')[0]!.id;
  takeChanges(world);

  return (results: OperationResult[]): boolean => {
    const evidence: Evidence = {
      state,
      changes: takeChanges(world).filter(({ table, uid }) => table === 'visits' || state.has(uid)),
      parked: server.rows.all('select * from parked_work where id > ? order by id', lastParked),
      notices: server.rows.all('select * from notices where id > ? and title = ?', lastNotice, TWO_ENGINEERS),
    };
    checkOwnVisits(evidence.changes, bearer?.id);
    const takenBefore = ledger.taken.size;
    for (const { id, outcome } of results) {
      const index = operations.findIndex((operation) => operation.id === id);
      const work = works[index]!;
      if (outcome === 'retry') world.count('work put off', work.name);
      if (outcome !== 'applied' && outcome !== 'parked') continue;
      demand(
        !bearer || bearer.subject === work.author.subject,
        'private',
        () => `${bearer?.subject} sent ${work.name}`,
      );

      const before = ledger.taken.get(work.name);
      if (before) {
        demand(before === outcome, 'once', () => `${work.name} was ${before}, and now is ${outcome}`);
        world.count('repeat answered from its receipt', work.name);
        continue;
      }
      checkOrder(world, work);
      const facts = bearer && factsFor(world, bearer, state);
      const { withdrawn } = operations[index]!;
      if (withdrawn) accountForWithdrawn(world, work, outcome);
      if (outcome === 'parked')
        accountForParked(world, withdrawn ? { ...work, sha256: undefined } : work, facts, evidence);
      else if (!withdrawn) {
        const followed = followingCallOut(world, work);
        if (followed !== work) world.count('work followed its call-out', work.name);
        accountForApplied(world, followed, facts!, evidence);
      }
      if (work.firstTakenAt !== undefined) world.count('work recovered', work.name);
      work.firstTakenAt ??= world.time();
      ledger.taken.set(work.name, outcome);
    }
    const unexplained = [...evidence.changes, ...evidence.parked];
    demand(unexplained.length === 0, 'once', () => `No new work accounts for ${JSON.stringify(unexplained)}`);
    demand(
      evidence.notices.length === 0,
      'once',
      () => `A needless notice says: ${evidence.notices[0]?.text}`,
    );
    return ledger.taken.size > takenBefore;
  };
}
