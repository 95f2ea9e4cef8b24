import { backupStatusSchema } from '@pilotlight/sync-protocol/wire/backup';
import { diskSchema } from '@pilotlight/sync-protocol/wire/disk';
import type { Services } from '../../features/services.ts';
import { logFault } from '../../platform/http.ts';
import type { Api } from '../../platform/http.ts';
import { freeBytes } from '../../store/free-space.ts';
import { keepNoteOfEmails } from './emails-note.ts';
import { keepNoteOfNumbers } from './numbers-note.ts';
import { keepNoteOfOptOuts } from './opt-outs-note.ts';
import { keepNoteOfShutOut } from './shut-out.ts';
import { readBackupStatus } from './status.ts';

export function backupRoutes(api: Api, { store }: Services): void {
  for (const keepNote of [keepNoteOfShutOut, keepNoteOfNumbers, keepNoteOfEmails, keepNoteOfOptOuts]) {
    const stopNoting = keepNote(store, (error) => logFault(api.log, error));
    api.addHook('onClose', async () => stopNoting());
  }

  api.get(
    '/api/backup/status',
    {
      config: { access: 'admin' },
      schema: { summary: 'When the last backup ran', response: { 200: backupStatusSchema } },
    },
    () => readBackupStatus(store.dataDir),
  );

  api.get(
    '/api/disk',
    {
      config: { access: 'admin' },
      schema: { summary: "How much room the server's disk has", response: { 200: diskSchema } },
    },
    () => ({ freeBytes: freeBytes(store.dataDir) }),
  );
}
