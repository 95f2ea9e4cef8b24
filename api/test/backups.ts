import { closeSync, openSync, writeSync } from 'node:fs';
import { openToRead } from '../src/store/soundness.ts';
import { databaseFile } from '../src/store/store.ts';
import { backUp } from '../src/transfer/backup/backup.ts';
import type { BackupOptions } from '../src/transfer/backup/backup.ts';
import { restore } from '../src/transfer/backup/restore.ts';
import type { RestoreOptions } from '../src/transfer/backup/restore.ts';
import { formOf } from './caller.ts';
import { startFirm } from './firm.ts';
import { scratchFolder } from './scratch-folder.ts';

/** A firm with one customer, and an empty folder to back it up to. */
export async function firmToBackUp() {
  const firm = await startFirm();
  const customer = await firm.addCustomer();
  const folder = scratchFolder();
  const usual = { dataDir: firm.dataDir, folder, clock: firm.clock, progress() {} };
  return {
    firm,
    folder,
    addFile: (contents: string) =>
      firm.admin.create(
        `/api/CustomerFiles?customer_id=${customer.id}`,
        formOf({ image: new File([contents], 'a.txt') }),
      ),
    deleteFile: ({ id }: { id: number }) => firm.admin.delete(`/api/CustomerFiles?id=${id}`),
    backUp: (options?: Partial<BackupOptions>) => backUp({ ...usual, ...options }),
    restore: (options?: Partial<RestoreOptions>) => restore({ ...usual, ...options }),
  };
}

/** Overwrites some bytes and keeps the size, as a failing disk would. */
export function scribbleOn(file: string, position = 0, length = 1, byte = 0xff) {
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(length, byte), 0, length, position);
  closeSync(handle);
}

/** Spoils the first page of a table's rows, in a database that nothing has open. */
export function zeroFirstPageOf(dataDir: string, table: string) {
  using db = openToRead(dataDir);
  const leaves = db.$client.prepare("select pageno from dbstat where name = ? and pagetype = 'leaf'");
  scribbleOn(databaseFile(dataDir), (Number(leaves.pluck().get(table)) - 1) * 4096, 4096, 0);
}
