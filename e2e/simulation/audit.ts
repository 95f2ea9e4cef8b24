import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Operation, OperationResult } from '@pilotlight/sync-protocol/wire/push';
import { followingCallOut } from './call-outs.ts';
import { DAY_MS } from './cast.ts';
import type { Person } from './cast.ts';
import { isForgotten, mayBeErased } from './forgotten.ts';
import { accountForLateTap, checkOwnVisits, TWO_ENGINEERS } from './handovers.ts';
import { factsFor, takeChanges } from './ledger.ts';
import type { Evidence, Work } from './ledger.ts';
import { followingMerges, mergesIn } from './merges.ts';
import { isDocument } from './plays/documents.ts';
import type { Effect, Facts } from './plays/play.ts';
import type { Row } from './rows.ts';
import { checkTime } from './times.ts';
import { demand } from './world.ts';
import type { World } from './world.ts';

const BYTES_KEPT_MS = 7 * DAY_MS;
const NOT_FIGURES = ['customer_id', 'work_carried_out', 'part', 'return_reason', 'return_part'];

function satisfies(row: Row | null | undefined, { values }: Effect): boolean {
  if (!row || !values) return !row && !values;
  return Object.entries(values).every(([column, value]) => row[column] === value);
}

/** For a forgotten customer, who is on record already, the same rows change and are given no words. */
function figuresOf(effects: Effect[]): Effect[] {
  const isFigure = ([column]: [string, unknown]): boolean => !NOT_FIGURES.includes(column);
  return effects
    .filter(({ table }) => table !== 'customers')
    .map(({ values, ...effect }) => ({
      ...effect,
      values: values && Object.fromEntries(Object.entries(values).filter(isFigure)),
    }));
}

function accountForApplied(world: World, work: Work, facts: Facts, evidence: Evidence): void {
  const { state, changes } = evidence;
  // As it was saved, since the office may have put a forgotten customer's call-out on another's job.
  const isFigures = mayBeErased(
    world,
    world.works.find(({ name }) => name === work.name)!,
  );
  demand(
    isFigures || !work.play.isForbidden?.(work.args, facts),
    'private',
    () => `${work.name} should have been parked`,
  );
  const isLateTap = accountForLateTap(world, work, evidence);
  const effects = work.play.effects(work.args, facts);
  for (const effect of isLateTap ? [] : isFigures ? figuresOf(effects) : effects) {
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
  const isFigures = mayBeErased(world, work);
  demand(
    row &&
      row.author_id === work.author.id &&
      (isFigures || isDeepStrictEqual(JSON.parse(row.operation).args, work.args)),
    'never lost',
    () => `${work.name} was called parked, and the office does not have it`,
  );
  const lacksBytes = row.upload_path === null && mayLackBytes(world, work);
  if (work.sha256 && !lacksBytes) checkBytes(world, work, row.upload_path);
  world.count(facts ? 'work parked' : 'work handed in', `${work.name}: ${row.reason}`);
  // A restore can give a forgotten customer back a job that had gone to someone else. The office must then place its work.
  const isInDoubt = isFigures && facts?.restored && world.forgotten.strayed.has(work.args.workReportUid);
  if (!facts || lacksBytes || isInDoubt) return;

  // The office can have made the record already, by attaching later work from another phone.
  const { args } = followingCallOut(world, work);
  const exists = work.play.effects(args, facts).some(({ isNew, uid }) => isNew && state.get(uid));
  demand(
    exists || !work.play.applies(args, facts),
    'parked for a reason',
    () => `${work.name} could have been applied: ${row.reason}`,
  );
}

/** Only a forgotten customer's work may be answered with nothing kept, and never a signed document. */
function accountForDropped(world: World, work: Work): void {
  demand(mayBeErased(world, work), 'never lost', () => `${work.name} was dropped`);
  work.wasDropped ??= work.firstTakenAt === undefined;
  world.count('late work dropped', work.name);
}

interface Taking {
  /** Undefined when a device that is shut out hands the work in. */
  facts?: Facts;
  evidence: Evidence;
  outcome: 'applied' | 'parked';
  withdrawn?: boolean;
}

function accountForTaken(world: World, work: Work, { facts, evidence, outcome, withdrawn }: Taking): void {
  if (withdrawn) accountForWithdrawn(world, work, outcome);
  if (outcome === 'parked')
    return accountForParked(world, withdrawn ? { ...work, sha256: undefined } : work, facts, evidence);
  if (withdrawn) return;
  const followed = followingCallOut(world, work);
  if (followingMerges(mergesIn(world.server.rows), work) !== work)
    world.count('work followed a merge', work.name);
  else if (followed !== work) world.count('work followed its call-out', work.name);
  if (isForgotten(world, work))
    world.count(isDocument(work.play) ? 'late document kept' : 'late work kept as figures', work.name);
  accountForApplied(world, followed, facts!, evidence);
}

function checkOrder(world: World, work: Work): void {
  const overtaken = work.follows.find(
    (earlier) =>
      !world.ledger.taken.has(earlier.name) && !(earlier.firstTakenAt && mayBeErased(world, earlier)),
  );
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
  const works = operations.map(({ label }) => world.works.find((work) => work.name === label.date)!);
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
    for (const { id, outcome, reason } of results) {
      const index = operations.findIndex((operation) => operation.id === id);
      const work = Object.assign(works[index]!, { operationId: id });
      if (outcome === 'retry') world.count('work put off', work.name);
      if (outcome !== 'applied' && outcome !== 'parked') continue;
      demand(
        !bearer || bearer.subject === work.author.subject,
        'private',
        () => `${bearer?.subject} sent ${work.name}`,
      );

      const before = ledger.taken.get(work.name);
      if (before) {
        demand(
          before === outcome || isForgotten(world, work) || mayBeErased(world, work),
          'once',
          () => `${work.name} was ${before}, and now is ${outcome}`,
        );
        world.count('repeat answered from its receipt', work.name);
        continue;
      }
      checkOrder(world, work);
      const facts = bearer && factsFor(world, bearer, state);
      if (outcome === 'applied' && reason) accountForDropped(world, work);
      else
        accountForTaken(world, work, { facts, evidence, outcome, withdrawn: operations[index]!.withdrawn });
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
