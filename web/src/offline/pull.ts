import { DOCUMENT_KINDS } from '@pilotlight/sync-protocol/records/document';
import { profileSchema } from '@pilotlight/sync-protocol/records/user';
import type { Profile } from '@pilotlight/sync-protocol/records/user';
import { pullReplySchema } from '@pilotlight/sync-protocol/wire/pull';
import type { PullReply, PullRequest } from '@pilotlight/sync-protocol/wire/pull';
import type { Device } from './device.ts';
import { Failure } from './failure.ts';
import { noteServer, queuedIn } from './outbox.ts';
import { clearReplica, readOpened } from './replica.ts';
import type { Replica, ReplicaState } from './replica.ts';
import { makingRoom, settle } from './sent-log.ts';
import { storePacks } from './stored-pieces.ts';
import { parsedBy } from './transport.ts';
import { aheadBy, clockError } from './trusted-time.ts';

export interface PullOutcome extends Pick<PullReply, 'serverTime' | 'profile' | 'forgottenStamp'> {
  /** Whether any pack came or went. */
  changed: boolean;
}

interface PullOptions {
  /** Starts with a small page, in case the signal keeps failing before a full one is in. */
  warily?: boolean;
  onArriving?: () => void;
  /** Called if the diary is up to date while more is still to come. */
  onDiary?: (outcome: PullOutcome) => Promise<void>;
}

const PAGE_BYTES = { least: 16_000, first: 250_000, most: 2_000_000 };

/** A page should take a few seconds: little is then lost to a cut, and a new job does not wait long behind it. */
function nextPageBytes(bytes: number, tookMs: number): number {
  if (tookMs < 2000) return Math.min(bytes * 2, PAGE_BYTES.most);
  return tookMs > 5000 ? Math.max(Math.round(bytes / 2), PAGE_BYTES.least) : bytes;
}

function hasDiary({ remaining, progress }: PullReply): boolean {
  return remaining === 0 || progress?.diary === true;
}

async function piecesIn(replica: Replica, keys: string[]): Promise<PullRequest['pieces']> {
  if (keys.length === 0) return undefined;
  const heads = await replica.packs.bulkGet(keys);
  return Object.fromEntries(heads.flatMap((head) => (head?.pieces ? [[head.key, head.pieces]] : [])));
}

/** Stores a page whole, unless the replica has moved on since it was asked for. */
function storePage(
  { replica, clock }: Device,
  began: ReplicaState | undefined,
  page: PullReply,
): Promise<boolean> {
  return replica.transaction('rw', replica.state, replica.packs, async () => {
    if ((await replica.state.get('state'))?.generation !== began?.generation) return false;
    const held = { ...began?.held };
    for (const key of page.drop) delete held[key];
    for (const { key, version } of page.packs) held[key] = version;
    const now = {
      at: page.serverTime,
      today: page.today,
      clockErrorMs: clockError(clock(), page.serverTime),
    };
    const completed = hasDiary(page) ? now : (began?.completed ?? null);
    const { profile, progress } = page;
    await Promise.all([
      storePacks(replica, page),
      replica.state.put(
        { generation: crypto.randomUUID(), held, profile, completed, arriving: progress?.arriving },
        'state',
      ),
    ]);
    return true;
  });
}

/** Pulls page after page until the replica matches the server. */
export async function pull(
  device: Device,
  { warily, onArriving, onDiary }: PullOptions = {},
): Promise<PullOutcome> {
  const { replica, outbox, owner, name, clock } = device;
  let changed = false;
  let toldOfDiary = false;
  let pageBytes = warily ? PAGE_BYTES.least : PAGE_BYTES.first;
  let toList: string[] = [];
  for (;;) {
    const [began, opened, queued, key, knownServerId, reading] = await Promise.all([
      replica.state.get('state'),
      readOpened(replica),
      queuedIn(outbox, ['waiting', 'refused', 'sent']),
      device.key(),
      outbox.server.get('id'),
      outbox.server.get('clock'),
    ]);
    const sent = queued.filter(({ state }) => state === 'sent');
    const report = { ...key, name, waiting: queued.length - sent.length };
    // Read after the state. If a page is stored in between, this request's reply is thrown away as late.
    const pieces = await piecesIn(replica, toList);
    const asked = clock();
    const page = await device.transport({
      path: '/api/sync/pull',
      body: {
        held: began?.held ?? {},
        opened: opened.customers,
        pageBytes,
        pieces,
        documentKinds: [...DOCUMENT_KINDS],
        device: report,
      } satisfies PullRequest,
      gzip: true,
      onArriving,
      read: parsedBy(pullReplySchema),
    });
    pageBytes = nextPageBytes(pageBytes, clock() - asked);
    toList = page.progress?.toList ?? [];
    const { serverId, serverTime, profile, forgottenStamp } = page;
    if (profile.subject !== owner.subject || profile.issuer !== owner.issuer) throw new Failure('sign-in');
    const aheadMs = aheadBy(serverTime, { asked, answered: clock() }, reading?.aheadMs);

    // Noted first, so that nothing shows as sent between a restored server's rows and the check of its receipts.
    const stored = await makingRoom(device, async () => {
      if (!(await noteServer(outbox, serverId, knownServerId))) return false;
      await outbox.server.put({ serverId, serverTime, aheadMs }, 'clock');
      return storePage(device, began, page);
    });
    changed ||= page.packs.length + page.drop.length > 0;
    if (stored && page.remaining === 0) {
      await settle(outbox, sent, serverId);
      return { serverTime, profile, forgottenStamp, changed };
    }
    if (!stored || !hasDiary(page) || toldOfDiary) continue;
    toldOfDiary = true;
    await onDiary?.({ serverTime, profile, forgottenStamp, changed });
  }
}

/** For a user whose role no longer allows a pull: empties the replica, and gives the roles that they have left. */
export async function forgetPacks({ replica, transport }: Device): Promise<Profile['roles']> {
  await clearReplica(replica);
  try {
    return (await transport({ path: '/api/me', read: parsedBy(profileSchema) })).roles;
  } catch (error) {
    if (error instanceof Failure && error.problem?.code === 'missing-role') return [];
    throw error;
  }
}
