import { isForgotten } from './forgotten.ts';
import type { Evidence, Work } from './ledger.ts';
import { isTap, NOT_THERE_YET } from './plays/visits.ts';
import type { Change, Row } from './rows.ts';
import { demand } from './world.ts';
import type { World } from './world.ts';

// What must become of a visit that goes to a colleague, and of a status that was tapped on it before the phone heard.

export const TWO_ENGINEERS = 'Two engineers on one visit';
const UNFINISHED = ['booked', 'on-the-way', 'on-site'];
const SETBACKS = ['no-access', 'needs-return'];
const BOOKING = ['work_report_id', 'user_id', 'date_start', 'date_end', 'slot', 'duration_minutes'];

export const shownAs = (uid: string, userId: number, status: string): string => `${uid} ${userId} ${status}`;

/** Takes all the changes of one request, since an engineer had the visit as it was before the first of them. */
export function followVisits({ ledger, visitsEverHeld }: World, changes: Change[]): void {
  for (const { table, uid, row, was } of changes) {
    if (table !== 'visits' || !row) continue;
    visitsEverHeld.add(shownAs(uid, row.user_id, row.status));
    if (!was || was.user_id === row.user_id) continue;
    ledger.handed.set(`${uid} ${was.user_id}`, changes.find((change) => change.uid === uid)!.was ?? was);
  }
}

/** Takes the visit as it was before the office gave it to `userId`. */
export function checkHandedOver(world: World, before: Row, userId: number): void {
  const { rows } = world.server;
  const now = rows.byId('visits', before.id);
  const status = before.status === 'cancelled' ? 'cancelled' : 'booked';
  demand(
    now?.uid === before.uid && now?.user_id === userId && now.status === status,
    'their own',
    () => `Handing ${JSON.stringify(before)} to user ${userId} left ${JSON.stringify(now)}`,
  );
  const others = world.people.filter(({ id }) => id !== before.user_id);
  const earlier = others.filter(({ id }) => world.ledger.handed.has(`${before.uid} ${id}`));
  if (earlier.length > 0)
    world.count(earlier.some(({ id }) => id === userId) ? 'visit handed back' : 'visit handed on again');

  if (before.status !== 'done' && !SETBACKS.includes(before.status)) return;
  const [copy] = rows.all('select * from visits order by id desc limit 1');
  demand(
    [...BOOKING, 'status'].every((column) => copy?.[column] === before[column]),
    'never lost',
    () => `Handing over left no copy of ${JSON.stringify(before)}`,
  );
  world.count('handover left a copy');
}

/** Whatever an engineer sends, and whatever else they may do in the office, it changes no colleague's visit. */
export function checkOwnVisits(changes: Change[], authorId: number | undefined): void {
  for (const { table, row, was } of changes) {
    demand(
      table !== 'visits' || [row, was ?? row].every((visit) => visit?.user_id === authorId),
      'their own',
      () => `Work by user ${authorId} changed ${JSON.stringify(was)} to ${JSON.stringify(row)}`,
    );
  }
}

/** Uses up the changes that give this status to one of these visits, or to a new one, if those come next. */
function takeLanding({ state, changes }: Evidence, own: Row[], { status, work_report_id }: Row): Change[] {
  const [first, second] = changes.filter(({ table }) => table === 'visits');
  const isNew = first !== undefined && !first.was;
  const landing = isNew ? second : first;
  const isTheirs = (isNew ? [first] : own).some(({ uid }) => uid === landing?.uid);
  // A new visit on another job is a call-out's.
  if (
    !landing ||
    !isTheirs ||
    landing.row?.work_report_id !== work_report_id ||
    landing.row?.status !== status
  )
    return [];
  const taken = isNew ? [first, landing] : [landing];
  for (const change of taken) changes.splice(changes.indexOf(change), 1);
  state.set(landing.uid, landing.row);
  return taken;
}

/** The office must hear of it while the colleague's visit stands, unless the tap only says Booked. */
function takeNotice(world: World, { name, args, author }: Work, { state, notices }: Evidence): void {
  const handed = state.get(args.uid);
  if (!handed || handed.status === 'cancelled' || args.status === 'booked') return;
  const notice = notices.shift();
  demand(
    notice?.author_id === author.id && notice.work_report_id === handed.work_report_id,
    'their own',
    () => `${name} came after a handover, and the office was not told`,
  );
  world.count('office told of two engineers', name);
}

/** It says whether the work was such a tap. Any other is accounted for by its play's effects. */
export function accountForLateTap(world: World, work: Work, evidence: Evidence): boolean {
  const { name, args, author } = work;
  if (!isTap(work.play) || evidence.state.get(args.uid)?.user_id === author.id) return false;
  const had = world.ledger.handed.get(`${args.uid} ${author.id}`);
  demand(had, 'their own', () => `${name} was applied to a visit that was never its author's`);

  const ownThatDay = (): Row[] =>
    [...evidence.state.values()]
      .flatMap((row) => (row?.work_report_id === had.work_report_id ? [row!] : []))
      .filter((row) => row.user_id === author.id)
      .filter((row) => row.date_start <= had.date_start && had.date_start <= row.date_end);
  const gotThere = !NOT_THERE_YET.includes(args.status);
  // Setting off reopens no visit that is over, unless that is the status which the tap corrects.
  const mayTake = ownThatDay().filter(
    ({ status }) =>
      gotThere || UNFINISHED.includes(status) || (status === args.from.status && status !== 'cancelled'),
  );
  const [first, landing] = takeLanding(evidence, mayTake, { ...had, status: args.status });

  if (first && landing) {
    demand(gotThere, 'their own', () => `${name} only says ${args.status}, and made a visit`);
    demand(
      mayTake.every(({ status }) => SETBACKS.includes(status)),
      'once',
      () => `${name} made a visit, and its author had one for it`,
    );
    demand(
      BOOKING.every((column) => landing.row![column] === had[column]),
      'their own',
      () => `${name} made ${JSON.stringify(landing.row)}, and its author had ${JSON.stringify(had)}`,
    );
    world.count('late status made a visit', name);
  } else if (first) world.count('late status went on their other visit', name);
  else if (!gotThere && mayTake.length === 0) world.count('late setting off made no visit', name);

  demand(
    (!gotThere && mayTake.length === 0) || ownThatDay().some(({ status }) => status === args.status),
    'never lost',
    () => `${name} was called applied, and no visit of its author's on ${had.date_start} says ${args.status}`,
  );
  if (!isForgotten(world, work)) takeNotice(world, work, evidence);
  return true;
}
