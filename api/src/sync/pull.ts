import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { customerPackKey, PACKS } from '@pilotlight/sync-protocol/wire/packs';
import type { SentPack } from '@pilotlight/sync-protocol/wire/packs';
import type { PullReply, PullRequest } from '@pilotlight/sync-protocol/wire/pull';
import { WIRE_VERSION } from '@pilotlight/sync-protocol/wire/version';
import { snapshot } from '../store/database.ts';
import { readStamps } from '../store/stamps.ts';
import type { Topic } from '../store/stamps.ts';
import type { Reader } from '../store/write.ts';
import { customerPacks } from './customer-packs.ts';
import { shapeOf } from './pack-shape.ts';
import { customersInScope } from './scope.ts';
import { sharedPacksFor } from './shared-packs.ts';

/** A usual engineer's scope fits in one page, and building one holds the main thread only briefly. */
const CUSTOMERS_PER_PAGE = 300;

const FORMAT = `${WIRE_VERSION}-${shapeOf(PACKS)}`;

type Differences = Pick<PullReply, 'packs' | 'drop' | 'remaining'>;

function compare(reader: Reader, { held, opened, pageSize = CUSTOMERS_PER_PAGE }: PullRequest): Differences {
  const shared = sharedPacksFor(reader);
  const customers = customersInScope(reader, opened).map(({ id, uid }) => ({
    id,
    key: customerPackKey(uid),
    topics: [`customer:${id}`] satisfies Topic[],
  }));
  const wanted = [...shared, ...customers];
  const stampOf = readStamps(
    reader.db,
    wanted.flatMap((pack) => pack.topics),
  );

  const view = isAdmin(reader.actor) ? 'office' : 'field';
  const versionOf = (pack: { topics: Topic[] }): string =>
    `${view}.${FORMAT}.${pack.topics.map(stampOf).join('.')}`;
  const differs = (pack: (typeof wanted)[number]): boolean => held[pack.key] !== versionOf(pack);

  const behind = customers.filter(differs);
  const page = behind.slice(0, Math.min(pageSize, CUSTOMERS_PER_PAGE));
  const contents =
    page.length > 0
      ? customerPacks(
          reader,
          page.map((pack) => pack.id),
        )
      : undefined;
  const packs: SentPack[] = [
    ...shared
      .filter(differs)
      .map((pack) => ({ key: pack.key, version: versionOf(pack), data: pack.read(reader) })),
    ...page.flatMap((pack) => {
      const data = contents?.get(pack.id);
      return data ? [{ key: pack.key, version: versionOf(pack), data }] : [];
    }),
  ];

  // What was sent for another role goes at once. It does not wait for the page that replaces it.
  const later = behind.slice(page.length).map((pack) => pack.key);
  const forbidden = later.filter((key) => held[key]?.startsWith(`${view}.`) === false);
  const inScope = new Set<string>(wanted.map((pack) => pack.key));
  const drop = [...Object.keys(held).filter((key) => !inScope.has(key)), ...forbidden];
  return { packs, drop, remaining: later.length };
}

/** Assignment, deletion, midnight, a change of role and a restore are all this one comparison. */
export function pull(reader: Reader, request: PullRequest): Differences {
  return snapshot(reader.db, () => compare(reader, request));
}
