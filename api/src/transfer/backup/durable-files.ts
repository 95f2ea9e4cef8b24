import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import path from 'node:path';
import type * as z from 'zod';
import { flushFolder } from '../../store/uploads.ts';

const CHUNK_BYTES = 512 * 1024;

// A stream makes a buffer for each chunk, and a great many pile up before they are collected.
const spareBuffers: Buffer[] = [];

/** What a file must hold. */
export interface Checksum {
  sizeBytes: number;
  sha256: string;
}

export type Soundness = 'sound' | 'missing' | 'damaged';

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

function isBadSector(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'EIO';
}

export async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

/** Each chunk is overwritten by the next, so finish with it before asking for another. */
async function* chunksOf(file: FileHandle): AsyncGenerator<Buffer> {
  const buffer = spareBuffers.pop() ?? Buffer.alloc(CHUNK_BYTES);
  try {
    for (let read = await file.read(buffer); read.bytesRead > 0; read = await file.read(buffer))
      yield buffer.subarray(0, read.bytesRead);
  } finally {
    spareBuffers.push(buffer);
  }
}

export async function checksumOf(file: string): Promise<Checksum> {
  await using handle = await open(file);
  const hash = createHash('sha256');
  let sizeBytes = 0;
  for await (const chunk of chunksOf(handle)) {
    hash.update(chunk);
    sizeBytes += chunk.length;
  }
  return { sizeBytes, sha256: hash.digest('hex') };
}

export async function soundnessOf(file: string, expected: Checksum): Promise<Soundness> {
  try {
    return (await checksumOf(file)).sha256 === expected.sha256 ? 'sound' : 'damaged';
  } catch (error) {
    if (isMissing(error)) return 'missing';
    if (isBadSector(error)) return 'damaged';
    throw error;
  }
}

/** Copies, flushes and reads back. The copy takes its name only if it is sound, so a kill leaves no half file. */
export async function copyChecked(from: string, to: string, expected: Checksum): Promise<Soundness> {
  // Opened first: once it is open, the server can delete it and the copy still finishes.
  await using source = await open(from).catch((error: unknown) => {
    if (isMissing(error)) return null;
    throw error;
  });
  if (!source) return 'missing';

  const unfinished = `${to}.part`;
  await mkdir(path.dirname(to), { recursive: true, mode: 0o700 });
  try {
    {
      await using copy = await open(unfinished, 'w', 0o600);
      for await (const chunk of chunksOf(source)) await copy.appendFile(chunk);
      await copy.sync();
    }
    const soundness = await soundnessOf(unfinished, expected);
    if (soundness === 'sound') await rename(unfinished, to);
    return soundness;
  } catch (error) {
    // The fault may be the other disk's, which must stop the work.
    if (isBadSector(error) && (await soundnessOf(from, expected)) === 'damaged') return 'damaged';
    throw error;
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Makes the names of the files under `root`/uploads survive a power cut. */
export async function flushUploadFolders(root: string): Promise<void> {
  const uploads = path.join(root, 'uploads');
  const shelves = (await namesIn(uploads)).filter((name) => /^[0-9a-f]{2}$/.test(name));
  for (const shelf of shelves) await flushFolder(path.join(uploads, shelf));
  if (shelves.length > 0) await flushFolder(uploads);
  await flushFolder(root);
}

/** A reader sees the old contents or the new, never a mixture. */
export function replaceText(file: string, text: string): void {
  const unfinished = `${file}.part`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(unfinished, text, { flush: true });
  renameSync(unfinished, file);
}

export function replaceJson(file: string, value: unknown): void {
  replaceText(file, `${JSON.stringify(value, null, 2)}\n`);
}

export function parseJson<Value>(text: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** Undefined when the file is missing or is not what `schema` describes. */
export function readJson<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return parseJson(readFileSync(file, 'utf8'), schema);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}
