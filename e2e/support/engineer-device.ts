import { cpSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { addCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import { addImageOperation, deleteImageOperation } from '@pilotlight/sync-protocol/operations/images';
import { IDBFactory } from 'fake-indexeddb';
import { upkeepFolder } from '../../api/src/transfer/backup/layout.ts';
import { startFirm } from '../../api/test/firm.ts';
import { picture } from '../../api/test/pictures.ts';
import { scratchFolder } from '../../api/test/scratch-folder.ts';
import type { Device } from '../../web/src/offline/device.ts';
import { Failure } from '../../web/src/offline/failure.ts';
import { attach, saveWork } from '../../web/src/offline/save.ts';
import { readView } from '../../web/src/offline/view.ts';
import { deviceAt, syncFully } from './device.ts';

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
export const label = { customer: 'Ashworth', address: '1 Mill Lane', date: '2026-07-01' };

/** Erin's phone, synced at 09:00 UTC, with a job on it. The test sets its clock and spoils its requests. */
export async function erinOnAJob(clockErrorMs = 0) {
  const firm = await startFirm();
  const job = await firm.addJob({ appuser_id: firm.erin.id });
  const indexedDB = new IDBFactory();
  const real = deviceAt(firm, firm.erin, { indexedDB });
  const phone = {
    clockErrorMs,
    /** What becomes of each of the next uploads. */
    uploads: [] as ('request lost' | 'reply lost')[],
    uploaded: 0,
  };
  const device: Device = {
    ...real,
    clock: () => firm.clock() + phone.clockErrorMs,
    async transport(call) {
      if (!(call.body instanceof FormData)) return real.transport(call);
      const fate = phone.uploads.shift();
      if (fate === 'request lost') throw new Failure('unreachable');
      phone.uploaded++;
      const reply = await real.transport(call);
      if (fate === 'reply lost') throw new Failure('unreachable');
      return reply;
    },
  };
  await syncFully(device);

  async function photo(description: string) {
    const bytes = new Uint8Array(Buffer.concat([await (await picture()).bytes(), Buffer.from(description)]));
    const args = { uid: crypto.randomUUID(), workReportUid: job.uid, description, fileName: 'a.jpg' };
    return {
      definition: addImageOperation,
      label,
      args,
      attachment: await attach(bytes.buffer, 'image/jpeg'),
    };
  }

  return {
    firm,
    job,
    phone,
    device,
    indexedDB,
    wait: (ms: number) => firm.setTime(firm.clock() + ms),
    comment: (text: string) =>
      saveWork(device, [
        {
          definition: addCommentOperation,
          label,
          args: { uid: crypto.randomUUID(), workReportUid: job.uid, text },
        },
      ]),
    /** Saves them together, and gives their uids. */
    async addPhotos(...descriptions: string[]) {
      const work = await Promise.all(descriptions.map(photo));
      await saveWork(device, work, { bytes: work.map(({ attachment }) => attachment) });
      return work.map(({ args }) => args.uid);
    },
    deletePhoto: (uid: string) =>
      saveWork(device, [{ definition: deleteImageOperation, label, args: { uid } }]),
    shown: async () => (await readView(device)).customers[0]!,
    photosOnServer: async (): Promise<string[]> =>
      (await firm.admin.get(`/api/wrimage/all/${job.id}`)).body[0].map((image: any) => image.description),
    parked: async () => (await firm.admin.get('/api/parked')).body[0],
    /** Gives what restores it. */
    async backUp() {
      const backup = scratchFolder();
      await firm.restart(() => cpSync(firm.dataDir, backup, { recursive: true }));
      return () =>
        firm.restart(() => {
          // A restore leaves the note of who has been forgotten.
          for (const name of readdirSync(firm.dataDir)) {
            const entry = path.join(firm.dataDir, name);
            if (entry !== upkeepFolder(firm.dataDir)) rmSync(entry, { recursive: true });
          }
          cpSync(backup, firm.dataDir, { recursive: true });
        });
    },
  };
}
