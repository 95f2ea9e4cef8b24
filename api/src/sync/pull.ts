import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { customerPackKey, customerUidsIn } from '@pilotlight/sync-protocol/wire/pack-keys';
import { PACKS } from '@pilotlight/sync-protocol/wire/packs';
import type { PullReply, PullRequest } from '@pilotlight/sync-protocol/wire/pull';
import { WIRE_VERSION } from '@pilotlight/sync-protocol/wire/version';
import { snapshot } from '../store/database.ts';
import { survivingUid } from '../store/merges.ts';
import { readStamps, UNSTAMPED } from '../store/stamps.ts';
import type { Reader } from '../store/write.ts';
import { deliveryOf } from './deliveries.ts';
import { shapeOf } from './pack-shape.ts';
import { fillPage } from './page.ts';
import type { Chunks } from './page.ts';
import { checksum, NEED } from './pieces/cut.ts';
import { holdsAllOf, holdsSomeOnly } from './pieces/delivery.ts';
import { pieceMemoryOf } from './pieces/memory.ts';
import { pullerOf } from './puller.ts';
import type { Puller } from './puller.ts';
import { contentsOf, wantedPacks } from './wanted.ts';
import type { Wanted } from './wanted.ts';

const FORMAT = `${WIRE_VERSION}-${shapeOf(PACKS)}`;

export interface Differences extends Pick<PullReply, 'drop' | 'remaining' | 'progress' | 'forgottenStamp'> {
  packs: Chunks[];
}

/** A customer's pack with some kinds left out has a version of its own, so an app that updates is sent the rest. */
function omissionMark({ unknownKinds }: Puller, { customerId }: Wanted): string[] {
  return customerId !== undefined && unknownKinds.length > 0 ? [checksum(unknownKinds).slice(0, 4)] : [];
}

/** For each of these packs whose customer has been merged, the key of the survivor's. */
function heirsOf({ db }: Reader, keys: string[]): Map<string, string> {
  const merged = customerUidsIn(keys).flatMap((uid): [string, string][] => {
    const survivor = survivingUid(db, uid);
    return survivor === uid ? [] : [[customerPackKey(uid), customerPackKey(survivor)]];
  });
  return new Map(merged);
}

function compare(reader: Puller, request: PullRequest): Differences {
  const memory = pieceMemoryOf(reader.db);
  const { opened, pageBytes, pageSize = Infinity } = request;
  const takesPieces = pageBytes !== undefined;
  const view = isAdmin(reader.actor) ? 'office' : 'field';
  const edition = `${view}.${FORMAT}`;

  const wanted = wantedPacks(reader, opened);
  const inScope = new Set(wanted.map(({ key }) => key));
  // What was sent for another role goes at once. It does not wait for the page that replaces it.
  const held = new Map(
    Object.entries(request.held).filter(
      ([key, version]) => inScope.has(key) && version.startsWith(`${view}.`),
    ),
  );

  const stampOf = readStamps(reader.db, ['forgotten', ...wanted.flatMap(({ topics }) => topics)]);
  const behind = wanted
    .map((pack) => ({
      ...pack,
      version: [edition, ...omissionMark(reader, pack), ...pack.topics.map(stampOf)].join('.'),
    }))
    .filter(
      ({ key, version }) => !(takesPieces ? holdsAllOf(version, held.get(key)) : held.get(key) === version),
    );

  const contents = contentsOf(reader, behind, memory.limits);
  const asking = { reader, memory, edition, takesPieces, held, listed: request.pieces ?? {} };
  const outcomes = behind.map((pack) => ({
    key: pack.key,
    delivery: deliveryOf(asking, pack, contents(pack)),
  }));
  const deliveries = outcomes.flatMap(({ delivery }) => delivery ?? []);
  const toList = outcomes.filter(({ delivery }) => !delivery).map(({ key }) => key);

  // A merged customer's pack goes in the page that brings the survivor's diary, so that no job leaves the screen.
  const unwanted = Object.keys(request.held).filter((key) => !held.has(key));
  const heirs = heirsOf(reader, unwanted);
  const { mostPageBytes: mostBytes } = memory.limits;
  const room = { pageBytes: pageBytes ?? mostBytes, mostBytes, mostParcels: pageSize };
  const left = fillPage(deliveries, room, new Set(heirs.values()));
  const progress = {
    diary: toList.length === 0 && left.every(({ need }) => need > NEED.correction),
    arriving: [
      ...deliveries.filter((delivery) => delivery.isArriving()).map(({ key }) => key),
      ...toList.filter((key) => holdsSomeOnly(held.get(key))),
    ],
    toList,
  };
  return {
    packs: deliveries.map((delivery) => delivery.text()).filter((chunks) => chunks.length > 0),
    drop: unwanted.filter((key) => !toList.includes(heirs.get(key) ?? '')),
    remaining: left.length + toList.length,
    progress: takesPieces && left.length + toList.length > 0 ? progress : undefined,
    forgottenStamp: stampOf('forgotten') === UNSTAMPED ? undefined : stampOf('forgotten'),
  };
}

/** Assignment, deletion, midnight, a change of role and a restore are all this one comparison. */
export function pull(reader: Reader, request: PullRequest): Differences {
  return snapshot(reader.db, () => compare(pullerOf(reader, request), request));
}
