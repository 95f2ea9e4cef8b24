import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { MAX_SEEN_PER_REQUEST, seenReplySchema } from '@pilotlight/sync-protocol/wire/seen';
import type { SeenRequest } from '@pilotlight/sync-protocol/wire/seen';
import type { Device } from './device.ts';
import { readPacks } from './read-packs.ts';
import { readOpened } from './replica.ts';
import { parsedBy } from './transport.ts';
import { sortPacks } from './view.ts';

/** Names a visit as it is booked now. One that has since been moved has not been seen. */
export function bookingOf({ uid, dateStart, dateEnd, slot }: Visit): string {
  return [uid, dateStart, dateEnd, slot].join(' ');
}

/** Tells the office which coming visits are on this device and which have been opened, where it does not know. */
export async function reportSeen({ replica, transport }: Device): Promise<void> {
  const { state, packs } = await readPacks(replica);
  if (!state?.completed) return;
  const { profile, completed } = state;
  const { bookings } = await readOpened(replica);

  const visits: SeenRequest['visits'] = [];
  for (const visit of sortPacks(packs).customers.flatMap((pack) => pack.visits)) {
    if (visit.userId !== profile.id || visit.dateEnd < completed.today) continue;
    const opened = bookings.includes(bookingOf(visit));
    if (!visit.deliveredAt || (opened && !visit.openedAt))
      visits.push({ uid: visit.uid, version: visit.version, opened });
  }
  if (visits.length === 0) return;
  const body = { visits: visits.slice(0, MAX_SEEN_PER_REQUEST) };
  await transport({ path: '/api/sync/seen', body, read: parsedBy(seenReplySchema) });
}
