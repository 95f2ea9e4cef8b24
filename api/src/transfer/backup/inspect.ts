import path from 'node:path';
import { count, gt } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { firm } from '../../store/tables/firm.ts';
import { uploads } from '../../store/tables/uploads.ts';
import { namesIn } from './durable-files.ts';
import type { Checksum } from './durable-files.ts';

// These read a data folder or a backup without migrating it, so they name only columns that every release has.

const UPLOADS_PER_PAGE = 1000;
const FILES_AT_ONCE = 8;

export type ListedUpload = Checksum & { path: string };

/** Hears what is being done, as often as is handy. */
export type Progress = (line: string) => void;

export function firmUid(db: Db): string {
  return db.select({ uid: firm.uid }).from(firm).get()?.uid ?? '';
}

export function* listedUploads(db: Db): Generator<ListedUpload> {
  let after: string | undefined = '';
  while (after !== undefined) {
    const page: ListedUpload[] = db
      .select({ path: uploads.path, sizeBytes: uploads.sizeBytes, sha256: uploads.sha256 })
      .from(uploads)
      .where(gt(uploads.path, after))
      .orderBy(uploads.path)
      .limit(UPLOADS_PER_PAGE)
      .all();
    yield* page;
    after = page.at(-1)?.path;
  }
}

/** Works through the uploads a few at a time. After a fault it lets those under way finish, then throws. */
export async function eachUpload(
  db: Db,
  progress: Progress,
  visit: (upload: ListedUpload) => Promise<void>,
): Promise<void> {
  const total = db.select({ total: count() }).from(uploads).get()?.total ?? 0;
  const queue = listedUploads(db);
  let done = 0;
  const work = async (): Promise<void> => {
    for (const upload of queue) {
      await visit(upload);
      done += 1;
      progress(`Uploads: ${done} of ${Math.max(done, total)}`);
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: FILES_AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** The files under `root`/uploads that are named as ours are. Anything else there is somebody's own. */
export async function* uploadsOnDisk(root: string): AsyncGenerator<{ name: string; file: string }> {
  const folder = path.join(root, 'uploads');
  for (const shelf of await namesIn(folder)) {
    if (!/^[0-9a-f]{2}$/.test(shelf)) continue;
    for (const name of await namesIn(path.join(folder, shelf))) {
      if (/^[0-9a-f]{32}(?:\.part)?$/.test(name)) yield { name, file: path.join(folder, shelf, name) };
    }
  }
}
