import type { ListedReminder } from '../records/reminder.ts';
import type { PACK_LISTS, PackList, SentCustomerPack, SharedPacks } from './packs.ts';

// A long pack travels as a head, which is the pack with its lists empty, and pieces, which fill them.

/** Some of a pack's rows, in the pack's own shape. */
export type PieceData = Partial<SentCustomerPack> | SharedPacks['parts' | 'reminders'];

/** What a pack that was held whole is called while pieces take its place. */
export const WHOLE_PIECE = 'whole';

interface Row {
  id: number;
  uid?: string;
  workReportId?: number | null;
  dateWorkCarriedOut?: string;
  addedAt?: number;
}

type Lists = Partial<Record<PackList, Row[]>>;
type Order<Item> = (a: Item, b: Item) => number;

const byText = (a = '', b = ''): number => Number(a > b) - Number(a < b);
const byId: Order<Row> = (a, b) => a.id - b.id;
const oldestFirst: Order<Row> = (a, b) => (a.addedAt ?? 0) - (b.addedAt ?? 0) || byId(a, b);
const latestJobFirst: Order<Row> = (a, b) => byText(b.dateWorkCarriedOut, a.dateWorkCarriedOut) || byId(b, a);
const byJob: Order<Row> = (a, b) => (a.workReportId ?? 0) - (b.workReportId ?? 0);
const soonestFirst: Order<ListedReminder> = (a, b) => byText(a.date, b.date) || byId(a, b);

/** Each unit's rows come from the last piece that has the unit. Sent again after a restore, it can have another id. */
function latest<Piece, Item>(
  pieces: Piece[],
  unitsIn: (piece: Piece) => Row[],
  pick: (piece: Piece, isLatest: (unitId: unknown) => boolean) => Item[],
): Item[] {
  const holders = new Map<unknown, Piece>();
  for (const piece of pieces)
    for (const { id, uid } of unitsIn(piece)) holders.set(id, piece).set(uid ?? id, piece);
  return pieces.flatMap((piece) => {
    const own = unitsIn(piece).filter(
      ({ id, uid }) => holders.get(id) === piece && holders.get(uid ?? id) === piece,
    );
    const ids = new Set<unknown>(own.map(({ id }) => id));
    return pick(piece, (unitId) => ids.has(unitId));
  });
}

function latestRows<Item extends Row>(pieces: Item[][]): Item[] {
  return latest(
    pieces,
    (rows) => rows,
    (rows, isLatest) => rows.filter(({ id }) => isLatest(id)),
  );
}

function joinList(list: PackList, pieces: Lists[], isUnderJob: boolean): Row[] {
  if (!isUnderJob) {
    const rows = latestRows(pieces.map((piece) => piece[list] ?? []));
    return rows.toSorted(list === 'workReports' ? latestJobFirst : oldestFirst);
  }
  return latest(
    pieces,
    (piece) => piece.workReports ?? [],
    (piece, isLatest) => (piece[list] ?? []).filter(({ workReportId }) => isLatest(workReportId)),
  ).toSorted(byJob);
}

/** Those that go wherever their job does. A document names its job too, but travels by itself. */
const UNDER_JOBS: {
  [List in PackList]: (typeof PACK_LISTS)[List]['under'] extends 'workReportId' ? true : false;
} = {
  workReports: false,
  visits: true,
  comments: true,
  images: true,
  files: false,
  appliances: false,
  coveredAppliances: true,
  partUses: true,
  partOrders: true,
  doorstepPayments: true,
  documents: false,
  officeDeadlines: false,
};

/**
 * The pack as it would have been sent whole. `pieces` are in the order that they came: while a pack is
 * part way through a change, an old piece and a new one can hold the same row.
 */
export function joinPieces<Data>(key: string, head: Data, pieces: unknown[]): Data {
  if (key === 'parts') return latestRows(pieces as Row[][]).toSorted(byId) as Data;
  if (key === 'reminders') return latestRows(pieces as ListedReminder[][]).toSorted(soonestFirst) as Data;
  const lists = Object.entries(UNDER_JOBS).map(([list, isUnderJob]) => [
    list,
    joinList(list as PackList, pieces as Lists[], isUnderJob),
  ]);
  return { ...head, ...Object.fromEntries(lists) };
}
