import { HELD_DAYS_BACK } from '@pilotlight/sync-protocol/rules/access';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { linkJobs, openPack } from '@pilotlight/sync-protocol/wire/open-pack';
import { packKindOf } from '@pilotlight/sync-protocol/wire/pack-keys';
import type { Pack, SharedPacks } from '@pilotlight/sync-protocol/wire/packs';
import { joinPieces } from '@pilotlight/sync-protocol/wire/pieces';
import { pieceKey, PIECES_FROM } from './replica.ts';
import type { Replica, ReplicaState, StoredPack } from './replica.ts';

interface Read {
  pack: Pack;
  pieces: Map<string, Pack['data']>;
  isPartial?: boolean;
}

/** With `diary`, a long customer has only the jobs that have visits in or after the last week. */
export type Extent = 'all' | 'diary';

interface ReadPacks {
  state: ReplicaState | undefined;
  packs: Pack[];
  /** The keys of those of which only the diary was read. */
  partial: string[];
}

const lastRead = new WeakMap<Replica, Map<string, Read>>();

/** Only the pieces that have come since it was last read are read now. */
async function open(replica: Replica, stored: StoredPack, last: Read | undefined): Promise<Read> {
  const { key, version, data, pieces: names = [] } = stored;
  const head = openPack({ key, version, data });
  const known = new Map(last?.pieces);
  const unread = names.filter((name) => !known.has(name));
  const fresh = await replica.packs.bulkGet(unread.map((name) => pieceKey(key, name)));
  for (const [at, name] of unread.entries()) {
    const piece = fresh[at];
    if (piece) known.set(name, openPack({ ...piece, key }).data);
  }
  const pieces = new Map(names.map((name) => [name, known.get(name) ?? head.data]));
  const joined = joinPieces(key, head.data, [...pieces.values()]);
  return { pack: { ...head, data: 'customer' in joined ? linkJobs(joined) : joined }, pieces };
}

/** The names of the pieces to read. One that is part way through a change is read whole, so that new rows beat old. */
function diaryPieces(
  { key, pieces, lastVisits }: StoredPack,
  state: ReplicaState | undefined,
): string[] | undefined {
  if (!lastVisits || !state?.completed || state.arriving?.includes(key) || packKindOf({ key }) !== 'customer')
    return pieces;
  const from = addDays(state.completed.today, -HELD_DAYS_BACK);
  return pieces?.filter((name) => (lastVisits[name] ?? '') >= from);
}

/** Those that have not changed since the last call come from memory, as the same objects. */
function readWhere(
  replica: Replica,
  isWanted: (key: string) => boolean,
  extent: Extent = 'all',
): Promise<ReadPacks> {
  return replica.transaction('r', replica.state, replica.packs, async () => {
    const state = await replica.state.get('state');
    const versions = state?.held ?? {};
    const known = new Map([...(lastRead.get(replica) ?? [])].filter(([key]) => key in versions));
    const keys = Object.keys(versions).filter(isWanted);
    const stale = new Set(
      keys.filter((key) => known.get(key)?.isPartial || known.get(key)?.pack.version !== versions[key]),
    );
    const fresh =
      stale.size > 1 && stale.size === keys.length
        ? await replica.packs.where('key').below(PIECES_FROM).toArray()
        : await replica.packs.bulkGet([...stale]);
    for (const stored of fresh) {
      if (!stored || !stale.has(stored.key)) continue;
      const pieces = extent === 'diary' ? diaryPieces(stored, state) : stored.pieces;
      if (pieces) {
        const read = await open(replica, { ...stored, pieces }, known.get(stored.key));
        known.set(stored.key, { ...read, isPartial: pieces.length !== stored.pieces?.length });
      } else known.set(stored.key, { pack: openPack(stored), pieces: new Map() });
    }
    lastRead.set(replica, known);
    return {
      state,
      packs: keys.flatMap((key) => known.get(key)?.pack ?? []),
      partial: keys.filter((key) => known.get(key)?.isPartial),
    };
  });
}

/** Every pack but the parts, which can be many and which few screens show. */
export function readPacks(replica: Replica, extent?: Extent): Promise<ReadPacks> {
  return readWhere(replica, (key) => key !== 'parts', extent);
}

export async function readParts(replica: Replica): Promise<SharedPacks['parts']> {
  const { packs } = await readWhere(replica, (key) => key === 'parts');
  return (packs[0]?.data ?? []) as SharedPacks['parts'];
}
