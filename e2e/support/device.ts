import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import type { Person, TestFirm } from '../../api/test/open-firm.ts';
import { openDevice } from '../../web/src/offline/device.ts';
import type { Device } from '../../web/src/offline/device.ts';
import { queuedIn } from '../../web/src/offline/outbox.ts';
import { pull } from '../../web/src/offline/pull.ts';
import { pushText } from '../../web/src/offline/push.ts';
import { pushUploads } from '../../web/src/offline/uploads.ts';

interface Surroundings {
  indexedDB?: IDBFactory;
  /** Runs once the server has answered, and holds the reply back until it has finished. */
  onTheWayBack?(path: string, bytes: Buffer): unknown;
}

/** The app's sync code, in this process, talking to a test firm's real routes. */
export function deviceAt(firm: TestFirm, person: Person, surroundings: Surroundings = {}): Device {
  const { indexedDB = new IDBFactory(), onTheWayBack } = surroundings;
  return openDevice({
    owner: { issuer: firm.settings.auth.issuer, subject: person.subject },
    name: 'Test phone',
    clock: firm.clock,
    storage: { indexedDB, IDBKeyRange },
    token: async () => (await person.token()) ?? null,
    async fetch(path, { method, body, headers: sent }) {
      const { status, headers, bytes } = await firm.stranger.call(
        method!,
        path,
        body instanceof ArrayBuffer ? Buffer.from(body) : body,
        sent as Record<string, string>,
      );
      await onTheWayBack?.(path, bytes);
      return new Response(new Uint8Array(bytes), { status, headers });
    },
  });
}

/** Text and uploads can wait for each other, so each is sent until neither gets any further. */
export async function syncFully(device: Device): Promise<void> {
  const waiting = async () => (await queuedIn(device.outbox, ['waiting'])).length;
  await pull(device);
  for (let before = -1; before !== (await waiting()); await pushText(device), await pushUploads(device))
    before = await waiting();
  await pull(device);
}
