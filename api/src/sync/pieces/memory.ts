import { LRUCache } from 'lru-cache';
import type { Db } from '../../store/database.ts';
import type { Piece } from './cut.ts';

export interface PieceLimits {
  /** A pack goes whole while each sort of thing in it would fill no more than this many pieces. */
  wholePieces: number;
  /** Caps the size of every series' pieces. */
  mostUnits: number;
  /** Of JSON. A page ends with the pack or piece that takes it past this. */
  mostPageBytes: number;
}

/** A usual engineer's diary fits in one page, and building one holds the main thread only briefly. */
const USUAL_LIMITS: PieceLimits = { wholePieces: 2, mostUnits: Infinity, mostPageBytes: 2_500_000 };

/** What saves a pull work or bytes. Any of it may be forgotten at any time. */
export interface PieceMemory {
  limits: PieceLimits;
  /** The pieces of a pack as it stood at one version. */
  plans: LRUCache<string, Piece[]>;
  /** The names of the pieces that a device was left with, by their checksum, which is all that it sends back. */
  holdings: LRUCache<string, string[]>;
  /** Long packs as JSON, for the apps that take them whole. */
  wholes: LRUCache<string, Buffer[]>;
}

const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 1);

function createMemory(limits: PieceLimits): PieceMemory {
  return {
    limits,
    // Sizes are rough bytes.
    plans: new LRUCache({
      maxSize: 16e6,
      sizeCalculation: (plan) => sum(plan.map(({ ids }) => 300 + 8 * ids.length)),
    }),
    holdings: new LRUCache({ maxSize: 32e6, sizeCalculation: (names) => 200 + 40 * names.length }),
    wholes: new LRUCache({
      maxSize: 64e6,
      ttl: 60_000,
      ttlAutopurge: true,
      sizeCalculation: (chunks) => sum(chunks.map(({ length }) => length)),
    }),
  };
}

const memories = new WeakMap<Db, PieceMemory>();

/** Forgets all that is remembered, as a restart does. The simulation gives limits under which small packs are long. */
export function startPieceMemory(db: Db, limits: PieceLimits = USUAL_LIMITS): PieceMemory {
  const memory = createMemory(limits);
  memories.set(db, memory);
  return memory;
}

export function pieceMemoryOf(db: Db): PieceMemory {
  return memories.get(db) ?? startPieceMemory(db);
}
