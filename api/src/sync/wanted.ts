import { customerPackKey } from '@pilotlight/sync-protocol/wire/pack-keys';
import type { Topic } from '../store/stamps.ts';
import type { Reader } from '../store/write.ts';
import { customerHeads, customerPacks } from './customer-packs.ts';
import { CUSTOMER_SERIES, longCustomers } from './pieces/customer-series.ts';
import { NEED } from './pieces/cut.ts';
import type { Need, Series } from './pieces/cut.ts';
import type { PieceLimits } from './pieces/memory.ts';
import type { Puller } from './puller.ts';
import { customersInScope } from './scope.ts';
import { sharedPacksFor } from './shared-packs.ts';

/** A pack that a device should hold. */
export interface Wanted {
  key: string;
  /** What changes it. The first is its own. */
  topics: [Topic, ...Topic[]];
  customerId?: number;
}

/** How to read a pack that differs. */
export interface Contents {
  read: () => unknown;
  /** Set when it is too long to go whole to an app that takes pieces. */
  long?: { series: Series[]; head: () => unknown; need: Need; runs?: Iterable<unknown[]> };
}

/** Short customers are read this many at a time, since the page may fill before it reaches the rest. */
const READ_TOGETHER = 50;

export function wantedPacks(reader: Reader, opened: string[]): Wanted[] {
  const customers = customersInScope(reader, opened).map(({ id, uid }): Wanted => ({
    key: customerPackKey(uid),
    topics: [`customer:${id}`],
    customerId: id,
  }));
  return [...sharedPacksFor(reader), ...customers];
}

/** `behind` is in the order that its packs will be read. */
export function contentsOf(
  reader: Puller,
  behind: Wanted[],
  limits: PieceLimits,
): (pack: Wanted) => Contents {
  const mostWhole = (size: number): number => Math.min(size, limits.mostUnits) * limits.wholePieces;
  const ids = behind.flatMap(({ customerId }) => customerId ?? []);
  const long = ids.length > 0 ? longCustomers(reader.db, ids, mostWhole) : new Set();
  const short = ids.filter((id) => !long.has(id));
  let batch = new Map<number, unknown>();

  function ofCustomer(id: number): Contents {
    if (long.has(id)) {
      const head = (): unknown => customerHeads(reader, [id]).get(id);
      return {
        read: () => customerPacks(reader, [id]).get(id),
        long: { series: CUSTOMER_SERIES, head, need: NEED.diary },
      };
    }
    return {
      read() {
        if (!batch.has(id))
          batch = customerPacks(reader, short.slice(short.indexOf(id)).slice(0, READ_TOGETHER));
        return batch.get(id);
      },
    };
  }

  function ofShared(key: string): Contents {
    const { read, series, runs } = sharedPacksFor(reader).find((pack) => pack.key === key) ?? {};
    const outline = series?.outline(reader, 0);
    const isLong = series && outline && outline.ids.length > mostWhole(series.size);
    return {
      read: () => read?.(reader),
      long: isLong
        ? { series: [series], head: () => [], need: outline.needOf([]), runs: runs?.(reader) }
        : undefined,
    };
  }

  return ({ key, customerId }) => (customerId === undefined ? ofShared(key) : ofCustomer(customerId));
}
