import type { Person } from './cast.ts';
import { noteNames } from './forgotten.ts';
import { followVisits } from './handovers.ts';
import { readableBy } from './permitted.ts';
import type { Phone } from './phones.ts';
import type { Facts, Play } from './plays/play.ts';
import type { Change, Row, Rows } from './rows.ts';
import type { World } from './world.ts';

/** Something that a person set out to save. */
export interface Work {
  /** Travels as the date on the operation's label, so that the checks need not trust its id. */
  name: string;
  /** What the person typed, which no other work says. */
  words: string;
  /** The customer on its label. */
  customerUid?: string;
  /** Known once it has reached the server. */
  operationId?: string;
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
  /** The server's first answer was that it had kept nothing. */
  wasDropped?: boolean;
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
  /** The uid of each deleted job's customer, by the job's. */
  deletedFrom: Map<string, string>;
  /** Each job's id by its uid, deleted or not. */
  jobIds: Map<string, number>;
  /** The office's last count of each part, by uid. */
  counts: Map<string, { quantity: number; at: number }>;
}

export function takeChanges(world: World): Change[] {
  const { server, ledger } = world;
  const changes = server.rows.takeChanges();
  followVisits(world, changes);
  noteNames(world);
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

/** One request's worth of evidence. Each piece of work uses up the part that it accounts for. */
export interface Evidence {
  /** The rows that the request names, and its author's visits, as they were when the work in hand began. */
  state: Map<string, Row | null | undefined>;
  changes: Change[];
  parked: Row[];
  /** New notices that two engineers are on one visit. */
  notices: Row[];
}
