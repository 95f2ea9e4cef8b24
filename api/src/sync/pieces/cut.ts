import { hash } from 'node:crypto';
import type { PieceData } from '@pilotlight/sync-protocol/wire/pieces';
import { readUnitStamps } from '../../store/stamps.ts';
import type { Reader } from '../../store/write.ts';
import type { Puller } from '../puller.ts';

/** The order in which a device is sent what it lacks. */
export const NEED = { diary: 0, correction: 1, reference: 2, parts: 3, history: 4 } as const;
export type Need = (typeof NEED)[keyof typeof NEED];

/** One sort of thing in a long pack, which is cut by its own ids. */
export interface Series {
  name: string;
  /** As `Unit` names it. */
  unitKind: string;
  /** The most units in one piece. */
  size: number;
  /** Its units' ids, and how soon a piece with some of them is needed. `ownerId` is the customer's. */
  outline(reader: Puller, ownerId: number): { ids: number[]; needOf: (ids: number[]) => Need };
  read(reader: Reader, ids: number[]): PieceData;
}

export interface Piece {
  /** The series, the first and last id, and a checksum. Any change to the contents gives another name. */
  name: string;
  series: Series;
  ids: number[];
  need: Need;
}

/**
 * Halves the range of all possible ids until each part is small enough. The cuts fall in the same places
 * whatever else is added or removed, so a change disturbs only its own piece. `ids` must be rising.
 */
export function cutIds(ids: number[], size: number): number[][] {
  const [first, last] = [ids[0], ids.at(-1)];
  if (first === undefined || last === undefined) return [];
  if (ids.length <= size) return [ids];
  const highestDifferingBit = 2 ** (31 - Math.clz32(first ^ last));
  const middle = last - (last % highestDifferingBit);
  const at = ids.findIndex((id) => id >= middle);
  return [...cutIds(ids.slice(0, at), size), ...cutIds(ids.slice(at), size)];
}

export function checksum(texts: string[]): string {
  return hash('sha256', texts.join(), 'base64url').slice(0, 11);
}

interface Cutting {
  ownerId: number;
  /** Changes whenever something has changed that the units' stamps do not show. */
  base: string;
  size: number;
}

/** Newest first. It reads ids and stamps, and no contents. */
export function piecesOf(reader: Puller, series: Series, { ownerId, base, size }: Cutting): Piece[] {
  const { ids: all, needOf } = series.outline(reader, ownerId);
  const stampOf = readUnitStamps(reader.db, series.unitKind, all);
  const runs = cutIds(
    all.toSorted((a, b) => a - b),
    size,
  );
  return runs.toReversed().map((ids) => {
    const sum = checksum([base, ...ids.map((id) => `${id} ${stampOf(id)}`)]);
    return { name: [series.name, ids[0], ids.at(-1), sum].join('.'), series, ids, need: needOf(ids) };
  });
}

/** Tells whether a piece may hold any of the same units as one of these. A whole pack holds them all. */
export function overlapping(names: string[]): (name: string) => boolean {
  const spanOf = (name: string): { series?: string; from: number; to: number } => {
    const [series, from, to] = name.split('.');
    return from === undefined ? { from: 0, to: Infinity } : { series, from: Number(from), to: Number(to) };
  };
  const spans = names.map(spanOf);
  return (name) => {
    const { series, from, to } = spanOf(name);
    return spans.some(
      (span) => span.from <= to && span.to >= from && (!series || !span.series || span.series === series),
    );
  };
}
