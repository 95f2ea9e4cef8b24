import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { firmToBackUp } from '../../test/backups.ts';
import { deleteCustomerFile } from '../features/files/commands.ts';
import { SYSTEM_ACTOR } from '../platform/access.ts';
import { keepUpload, receiveUpload, uploadFile } from '../store/uploads.ts';
import { runCommand } from '../store/write.ts';

test('what killed work left is removed, and an upload that was kept or that nothing is known of stays', async () => {
  const { firm, addFile } = await firmToBackUp();
  const { store, dataDir } = firm;
  const system = { actor: SYSTEM_ACTOR, source: 'system' } as const;
  const receive = () => receiveUpload(store, [Buffer.from('Photo')], 'a.jpg');
  const [neverKept, justKept, justDeleted] = [await receive(), await receive(), await addFile('Deleted')];
  runCommand(store, system, (write) => {
    keepUpload(write, justKept);
    deleteCustomerFile(write, justDeleted.id);
    store.afterCommit.length = 0;
  });
  const plant = (file: string) => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, 'Ashworth');
    return file;
  };
  const staying = [uploadFile(dataDir, justKept.path), plant(uploadFile(dataDir, 'a'.repeat(32)))];
  const all = [
    ...staying,
    ...[neverKept, justDeleted].map((upload) => uploadFile(dataDir, upload.path)),
    ...['restoring/pilotlight.sqlite', 'importing/staging.sqlite'].map((name) =>
      plant(path.join(dataDir, name)),
    ),
  ];
  expect(all.filter(existsSync)).toEqual(all);

  await firm.restart();
  expect(all.filter(existsSync)).toEqual(staying);
});
