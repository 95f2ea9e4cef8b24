import { profileSchema } from '@pilotlight/sync-protocol/records/user';
import type { Profile } from '@pilotlight/sync-protocol/records/user';
import { pullReplySchema } from '@pilotlight/sync-protocol/wire/pull';
import type { PullReply, PullRequest } from '@pilotlight/sync-protocol/wire/pull';
import type { Device } from './device.ts';
import { Failure } from './failure.ts';
import { noteServer, queuedIn } from './outbox.ts';
import { clearReplica, readOpened } from './replica.ts';
import type { ReplicaState } from './replica.ts';
import { makingRoom, settle } from './sent-log.ts';
import { parsedBy } from './transport.ts';
import { aheadBy, clockError } from './trusted-time.ts';

export interface PullOutcome extends Pick<PullReply, 'serverTime' | 'profile'> {
  /** Whether any pack came or went. */
  changed: boolean;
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
    const completed = page.remaining === 0 ? now : (began?.completed ?? null);
    await Promise.all([
      replica.packs.bulkDelete(page.drop),
      replica.packs.bulkPut(page.packs),
      replica.state.put({ generation: crypto.randomUUID(), held, profile: page.profile, completed }, 'state'),
    ]);
    return true;
  });
}

/** Pulls page after page until the replica matches the server. A small first page is followed by ever larger ones. */
export async function pull(device: Device, firstPageSize?: number): Promise<PullOutcome> {
  const { replica, outbox, owner, name, clock } = device;
  let changed = false;
  for (let pageSize = firstPageSize; ; pageSize &&= pageSize * 2) {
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
    const asked = clock();
    const page = await device.transport({
      path: '/api/sync/pull',
      body: {
        held: began?.held ?? {},
        opened: opened.customers,
        pageSize,
        device: report,
      } satisfies PullRequest,
      read: parsedBy(pullReplySchema),
    });
    const { serverId, serverTime, profile } = page;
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
      return { serverTime, profile, changed };
    }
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
