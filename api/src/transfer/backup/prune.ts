import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { openToRead } from '../../store/soundness.ts';
import { listedUploads, uploadsOnDisk } from './inspect.ts';
import { backupsIn } from './layout.ts';

/** Null if a backup cannot be read, since there is then no telling which uploads it needs. */
function uploadsNeededBy(backups: string[]): Set<string> | null {
  const needed = new Set<string>();
  try {
    for (const backup of backups) {
      using db = openToRead(backup);
      for (const upload of listedUploads(db)) needed.add(upload.path);
    }
  } catch {
    return null;
  }
  return needed;
}

/** Keeps the newest backups and the uploads that they need. Gives how many backups it removed. */
export async function prune(folder: string, keep: number): Promise<number> {
  const backups = await backupsIn(folder);
  const old = backups.slice(keep);
  const bin = path.join(folder, '.removing');
  await rm(bin, { recursive: true, force: true });
  for (const backup of old) {
    // Renamed first, so that a kill never leaves half a backup under a backup's name.
    await rename(backup, bin);
    await rm(bin, { recursive: true });
  }

  const needed = uploadsNeededBy(backups.slice(0, keep));
  if (needed) {
    for await (const { name, file } of uploadsOnDisk(folder)) if (!needed.has(name)) await rm(file);
  }
  return old.length;
}
