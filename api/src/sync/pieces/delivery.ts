import { WHOLE_PIECE } from '@pilotlight/sync-protocol/wire/pieces';
import type { Reader } from '../../store/write.ts';
import type { Delivery } from '../page.ts';
import { checksum, NEED, overlapping } from './cut.ts';
import type { Piece } from './cut.ts';
import type { PieceMemory } from './memory.ts';

// A device that holds a pack in pieces has, for its version, the pack's own, one of these marks,
// and the checksum of its pieces' names.
const COMPLETE = '/';
const PARTIAL = '~';

export function holdsAllOf(version: string, held: string | undefined): boolean {
  return held === version || held?.startsWith(version + COMPLETE) === true;
}

export function holdsSomeOnly(held: string | undefined): boolean {
  return held?.includes(PARTIAL) === true;
}

/** The names of the pieces that a device holds. It is undefined if the server has forgotten. */
export function piecesHeld({ holdings }: PieceMemory, held: string | undefined): string[] | undefined {
  if (held === undefined) return [];
  const sum = held.split(holdsSomeOnly(held) ? PARTIAL : COMPLETE)[1];
  return sum === undefined ? [WHOLE_PIECE] : holdings.get(sum);
}

interface LongPack {
  key: string;
  version: string;
  /** What travels outside the pieces. */
  head: () => unknown;
  plan: Piece[];
}

/** Takes a device from the pieces that it holds towards the pack's own, as far as the page has room. */
export function inPieces(
  { reader, memory }: { reader: Reader; memory: PieceMemory },
  { key, version, head, plan }: LongPack,
  held: { version: string | undefined; names: string[] },
): Delivery {
  const [has, planned] = [new Set(held.names), new Set(plan.map(({ name }) => name))];
  const stale = held.names.filter((name) => !planned.has(name));
  const missing = plan.filter(({ name }) => !has.has(name));
  const corrects = overlapping(stale);
  const taken = new Map<string, string>();

  const parcels = missing.map(({ name, series, ids, need }) => ({
    need: need > NEED.correction && corrects(name) ? NEED.correction : need,
    take(): number {
      const text = JSON.stringify({ name, data: series.read(reader, ids) });
      taken.set(name, text);
      return text.length;
    },
  }));

  function text(): string[] {
    const unsent = missing.map(({ name }) => name).filter((name) => !taken.has(name));
    // An old piece stays until all that replaces it has come, so nothing leaves the screen meanwhile.
    const isAwaited = overlapping(unsent);
    const dropped = new Set(stale.filter((name) => !isAwaited(name)));
    const names = [...held.names.filter((name) => !dropped.has(name)), ...taken.keys()].toSorted();
    const sum = checksum(names);
    const reached = version + (unsent.length > 0 ? PARTIAL : COMPLETE) + sum;
    memory.holdings.set(sum, names);
    if (reached === held.version) return [];

    const pack = JSON.stringify({ key, version: reached, data: head(), dropPieces: [...dropped] });
    return [`${pack.slice(0, -1)},"pieces":[${[...taken.values()].join()}]}`];
  }

  return { key, parcels, text, isArriving: () => taken.size < missing.length };
}
