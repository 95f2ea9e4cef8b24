import { createHash, randomBytes } from 'node:crypto';
import { createWriteStream, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { eq } from 'drizzle-orm';
import { fileTypeFromFile } from 'file-type';
import type { Db } from './database.ts';
import { topUpSpareRoom } from './spare-room.ts';
import type { Store } from './store.ts';
import { uploads } from './tables/uploads.ts';
import type { Write } from './write.ts';

export function uploadFile(dataDir: string, uploadPath: string): string {
  return path.join(dataDir, 'uploads', uploadPath.slice(0, 2), uploadPath);
}

/** Holds bytes that are still arriving, and a note of each upload that may have no row. */
export function incomingFolder(dataDir: string): string {
  return path.join(dataDir, 'incoming');
}

export function findUpload(db: Db, uploadPath: string): Upload | undefined {
  return db.select().from(uploads).where(eq(uploads.path, uploadPath)).get();
}

const IN_DOUBT = '.in-doubt';

function doubtNote(dataDir: string, uploadPath: string): string {
  return path.join(incomingFolder(dataDir), uploadPath + IN_DOUBT);
}

/**
 * Removes what a server that was killed had not yet kept, or not yet deleted. Any other file with no row stays:
 * beside a database that someone has put back by hand, it may be the only copy.
 */
export function clearIncoming({ db, dataDir }: Store): void {
  const folder = incomingFolder(dataDir);
  const notes = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(IN_DOUBT)) : [];
  for (const uploadPath of notes.map((name) => path.basename(name, IN_DOUBT))) {
    if (!findUpload(db, uploadPath)) rmSync(uploadFile(dataDir, uploadPath), { force: true });
  }
  rmSync(folder, { recursive: true, force: true });
}

export async function flushFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and does not need to.
  if (process.platform === 'win32') return;
  await using handle = await open(folder);
  await handle.sync();
}

async function mediaTypeOf(file: string): Promise<string> {
  const mime = (await fileTypeFromFile(file).catch(() => undefined))?.mime ?? 'application/octet-stream';
  return mime === 'image/apng' ? 'image/png' : mime;
}

/** Puts bytes safely on disk. Follow it with `keepUpload` in a command, and then `discardUnlessKept`. */
export async function receiveUpload(
  { dataDir }: Pick<Store, 'dataDir'>,
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  fileName: string,
): Promise<Upload> {
  const name = randomBytes(16).toString('hex');
  const incoming = path.join(incomingFolder(dataDir), name);
  const kept = uploadFile(dataDir, name);
  const hash = createHash('sha256');
  let sizeBytes = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of bytes) {
      hash.update(chunk);
      sizeBytes += chunk.length;
      yield chunk;
    }
  }

  await mkdir(incomingFolder(dataDir), { recursive: true });
  // Opened first, or a stream that fails at once could create the file after it has been removed.
  const handle = await open(incoming, 'wx');
  try {
    await pipeline(measured(), createWriteStream('', { fd: handle, flush: true }));
    const mediaType = await mediaTypeOf(incoming);
    const madeFolder = await mkdir(path.dirname(kept), { recursive: true });
    await writeFile(doubtNote(dataDir, name), '');
    await rename(incoming, kept);
    await flushFolder(path.dirname(kept));
    if (madeFolder) await flushFolder(path.dirname(madeFolder));
    return { path: name, fileName, mediaType, sizeBytes, sha256: hash.digest('hex') };
  } catch (error) {
    await handle.close();
    await Promise.all([incoming, kept, doubtNote(dataDir, name)].map((file) => rm(file, { force: true })));
    throw error;
  }
}

export function keepUpload({ db }: Write, upload: Upload): void {
  db.insert(uploads).values(upload).onConflictDoNothing().run();
}

/** Clears up after a command that was refused, or that a receipt answered. */
export async function discardUnlessKept(store: Store, upload: Upload): Promise<void> {
  if (!findUpload(store.db, upload.path)) await rm(uploadFile(store.dataDir, upload.path), { force: true });
  await rm(doubtNote(store.dataDir, upload.path), { force: true });
}

/** The bytes go after the commit, so that a rollback never leaves a row without them. */
export function deleteUpload({ db, store }: Write, uploadPath: string): void {
  const files = [uploadFile(store.dataDir, uploadPath), doubtNote(store.dataDir, uploadPath)];
  store.makesRoom = true;
  db.delete(uploads).where(eq(uploads.path, uploadPath)).run();
  mkdirSync(incomingFolder(store.dataDir), { recursive: true });
  writeFileSync(doubtNote(store.dataDir, uploadPath), '');
  store.afterCommit.push(() => {
    for (const file of files) rmSync(file, { force: true });
    topUpSpareRoom(store.dataDir);
  });
}
