import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { WHOLE_PIECE } from '@pilotlight/sync-protocol/wire/pieces';
import type { PullReply } from '@pilotlight/sync-protocol/wire/pull';
import { pieceKey, PIECES_FROM } from './replica.ts';
import type { Replica, StoredPack } from './replica.ts';

type Arrived = PullReply['packs'][number];

function lastVisitIn(data: StoredPack['data']): Day | undefined {
  const visits = 'visits' in data ? data.visits : [];
  return visits
    .map(({ dateEnd }) => dateEnd)
    .toSorted()
    .at(-1);
}

/** What to put for a pack that has come in pieces: its head, which names all that it now has, and the new ones. */
function recordsOf(
  { key, version, data, pieces = [], dropPieces }: Arrived,
  before: StoredPack | undefined,
): StoredPack[] {
  const dropped = new Set(dropPieces);
  const wasWhole = before && !before.pieces;
  const added = [...(wasWhole ? [{ name: WHOLE_PIECE, data: before.data }] : []), ...pieces].filter(
    ({ name }) => !dropped.has(name),
  );
  const kept = (before?.pieces ?? []).filter((name) => !dropped.has(name));
  const days = [
    ...kept.map((name) => [name, before?.lastVisits?.[name]]),
    ...added.map((piece) => [piece.name, lastVisitIn(piece.data)]),
  ];
  const lastVisits = Object.fromEntries(days.filter(([, day]) => day)) as StoredPack['lastVisits'];
  return [
    { key, version, data, pieces: [...kept, ...added.map(({ name }) => name)], lastVisits },
    ...added.map((piece) => ({ key: pieceKey(key, piece.name), version: '', data: piece.data })),
  ];
}

/** Deletes every piece that its pack no longer names, whichever release of the app replaced or dropped the pack. */
async function sweepPieces({ packs }: Replica): Promise<void> {
  const stored = await packs.where('key').aboveOrEqual(PIECES_FROM).primaryKeys();
  if (stored.length === 0) return;
  const owners = new Set(stored.map((key) => key.slice(PIECES_FROM.length, key.indexOf(' '))));
  const heads = await packs.bulkGet([...owners]);
  const named = new Set(heads.flatMap((head) => head?.pieces?.map((name) => pieceKey(head.key, name)) ?? []));
  await packs.bulkDelete(stored.filter((key) => !named.has(key)));
}

/** Call it inside a transaction on `packs`. */
export async function storePacks(
  replica: Replica,
  { packs, drop }: Pick<PullReply, 'packs' | 'drop'>,
): Promise<void> {
  if (packs.length + drop.length === 0) return;
  const long = packs.filter(({ pieces }) => pieces);
  const [, , before] = await Promise.all([
    replica.packs.bulkDelete(drop),
    replica.packs.bulkPut(
      packs.flatMap(({ key, version, data, pieces }) => (pieces ? [] : { key, version, data })),
    ),
    replica.packs.bulkGet(long.map(({ key }) => key)),
  ]);
  await replica.packs.bulkPut(long.flatMap((pack, at) => recordsOf(pack, before[at])));
  await sweepPieces(replica);
}
