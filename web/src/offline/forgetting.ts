import { forgottenReplySchema, MAX_UIDS_PER_CHECK } from '@pilotlight/sync-protocol/wire/forgotten';
import type { ForgottenRequest } from '@pilotlight/sync-protocol/wire/forgotten';
import type { Device } from './device.ts';
import { erase, onlyUids, uidsNamedIn } from './erasing.ts';
import type { Verdict } from './erasing.ts';
import { withEveryOutbox } from './outbox.ts';
import { readOpened } from './replica.ts';
import { makingRoom } from './sent-log.ts';
import { parsedBy } from './transport.ts';

/** Whatever the app keeps about customers outside the device's databases. */
export interface KeptElsewhere {
  uids(): string[];
  /** `isNews` is false when the device is only asking again about work that was waiting. */
  forget(uids: Set<string>, isNews: boolean): void;
}

async function askAbout({ transport }: Device, named: unknown[]): Promise<Verdict> {
  const verdict: Verdict = { forgotten: new Set(), unknown: new Set() };
  const left = onlyUids([...new Set(named)]);
  while (left.length > 0) {
    const { forgotten, unknown } = await transport({
      path: '/api/sync/forgotten',
      body: { uids: left.splice(0, MAX_UIDS_PER_CHECK) } satisfies ForgottenRequest,
      read: parsedBy(forgottenReplySchema),
    });
    for (const uid of forgotten) verdict.forgotten.add(uid);
    for (const uid of unknown) verdict.unknown.add(uid);
  }
  return verdict;
}

/** Erases forgotten customers from every user's outbox, unless that has been done since a pull first gave `stamp`. */
export async function eraseForgotten(
  device: Device,
  stamp: string | undefined,
  elsewhere?: KeptElsewhere,
): Promise<void> {
  if (stamp === undefined) return;
  const last = await device.outbox.server.get('forgetting');
  const isNews = last?.stamp !== stamp;
  if (!isNews && !last.isUnfinished) return;

  await withEveryOutbox(device.storage, async (outboxes) => {
    const inOutboxes = await Promise.all(outboxes.map(uidsNamedIn));
    // A job that is on the screen is among those opened, and its forms must close.
    const { customers: opened } = await readOpened(device.replica);
    const verdict = await askAbout(device, [...inOutboxes.flat(), ...opened, ...(elsewhere?.uids() ?? [])]);
    elsewhere?.forget(verdict.forgotten, isNews);
    for (const outbox of outboxes)
      if (outbox.name !== device.outbox.name)
        await makingRoom(device, () => erase(outbox, verdict, undefined));
    // Last, since its stamp says that all is done.
    await makingRoom(device, () => erase(device.outbox, verdict, stamp));
  });
}
