import { baseStamp } from '../store/stamps.ts';
import { whole } from './page.ts';
import type { Chunks, Delivery } from './page.ts';
import { NEED, piecesOf } from './pieces/cut.ts';
import type { Piece, Series } from './pieces/cut.ts';
import { inPieces, piecesHeld } from './pieces/delivery.ts';
import type { PieceMemory } from './pieces/memory.ts';
import type { Puller } from './puller.ts';
import type { Contents, Wanted } from './wanted.ts';

interface Asking {
  reader: Puller;
  memory: PieceMemory;
  /** The reader's view and the packs' format, with which every version begins. */
  edition: string;
  takesPieces: boolean;
  held: Map<string, string>;
  /** The names of its pieces, where the device was asked for them. */
  listed: Record<string, string[]>;
}

type Behind = Wanted & { version: string };

function planOf({ reader, memory, edition }: Asking, pack: Behind, all: Series[]): Piece[] {
  const id = [pack.key, pack.version, reader.today].join(' ');
  const known = memory.plans.get(id);
  if (known) return known;
  const base = `${edition}.${baseStamp(reader.db, pack.topics[0])}`;
  const plan = all.flatMap((series) =>
    piecesOf(reader, series, {
      ownerId: pack.customerId ?? 0,
      base,
      size: Math.min(series.size, memory.limits.mostUnits),
    }),
  );
  memory.plans.set(id, plan);
  return plan;
}

/** The JSON of a pack whose data is one list, made without holding all of its rows. */
function listAsJson({ key, version }: Behind, runs: Iterable<unknown[]>): Buffer[] {
  const rows: Buffer[] = [];
  for (const run of runs) {
    if (run.length > 0)
      rows.push(Buffer.from((rows.length > 0 ? ',' : '') + JSON.stringify(run).slice(1, -1)));
  }
  const opening = `${JSON.stringify({ key, version }).slice(0, -1)},"data":[`;
  return [Buffer.from(opening), ...rows, Buffer.from(']}')];
}

/** Every phone asks at once when a long pack changes, so they share one copy. */
function sharedCopy({ wholes }: PieceMemory, { key, version }: Behind, build: () => Buffer[]): Chunks {
  const id = `${key} ${version}`;
  const chunks = wholes.get(id) ?? build();
  wholes.set(id, chunks);
  return chunks;
}

/** It is undefined when the device must first say which pieces it holds. */
export function deliveryOf(asking: Asking, pack: Behind, { read, long }: Contents): Delivery | undefined {
  const { memory, takesPieces, held, listed } = asking;
  const { key, version } = pack;
  const text = (): string => JSON.stringify({ key, version, data: read() });
  if (!long && pack.customerId === undefined)
    return { key, parcels: [], text: () => [text()], isArriving: () => false };
  if (!long) return whole(key, NEED.diary, () => [text()]);
  const build = (): Buffer[] => (long.runs ? listAsJson(pack, long.runs) : [Buffer.from(text())]);
  if (!takesPieces) return whole(key, long.need, () => sharedCopy(memory, pack, build));

  const names = (held.has(key) ? listed[key] : undefined) ?? piecesHeld(memory, held.get(key));
  const plan = names && planOf(asking, pack, long.series);
  return plan && inPieces(asking, { key, version, head: long.head, plan }, { version: held.get(key), names });
}
