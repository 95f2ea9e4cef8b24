import { NEED } from './pieces/cut.ts';
import type { Need } from './pieces/cut.ts';

/** JSON, in runs. A buffer is shared with other replies. */
export type Chunks = (string | Buffer)[];

/** A whole pack or a piece. It is read only when a page takes it. */
export interface Parcel {
  need: Need;
  /** Gives its length as JSON. */
  take(): number;
}

/** What one pack that differs has to send. */
export interface Delivery {
  key: string;
  parcels: Parcel[];
  /** Its entry in the reply, with the parcels that were taken. It is empty if there is nothing to say. */
  text(): Chunks;
  /** Whether the device is left with some of the pack. */
  isArriving(): boolean;
}

export function whole(key: string, need: Need, read: () => Chunks): Delivery {
  let chunks: Chunks = [];
  const take = (): number => {
    chunks = read();
    return chunks.reduce((total, { length }) => total + length, 0);
  };
  return { key, parcels: [{ need, take }], text: () => chunks, isArriving: () => false };
}

/** The diary is worth a longer wait than what comes behind it, and each further page costs it a round trip. */
const DIARY_PAGES = 10;

interface Room {
  /** What the device asked for. */
  pageBytes: number;
  mostBytes: number;
  mostParcels: number;
}

/**
 * Takes the most needed parcels, always at least one, and gives those that are left. The diary of each pack in `urgent`
 * is taken whatever the room.
 */
export function fillPage(
  deliveries: Delivery[],
  { pageBytes, mostBytes, mostParcels }: Room,
  urgent: Set<string>,
): Parcel[] {
  const first = deliveries
    .filter(({ key }) => urgent.has(key))
    .flatMap(({ parcels }) => parcels.filter(({ need }) => need === NEED.diary));
  const byNeed = deliveries.flatMap(({ parcels }) => parcels).toSorted((a, b) => a.need - b.need);
  const queue = [...new Set([...first, ...byNeed])];
  let bytes = 0;
  for (const [taken, parcel] of queue.entries()) {
    const room = Math.min(mostBytes, parcel.need === NEED.diary ? pageBytes * DIARY_PAGES : pageBytes);
    if (taken >= first.length && (bytes >= room || taken >= mostParcels)) return queue.slice(taken);
    bytes += parcel.take();
  }
  return [];
}
