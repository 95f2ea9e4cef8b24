import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { cp, mkdtemp, open } from 'node:fs/promises';
import path from 'node:path';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import type { FirmSize } from '../../api/src/demo/firm/size.ts';
import { databaseFile } from '../../api/src/store/store.ts';
import { builtModule } from '../../scripts/tasks/prepare.ts';
import { ROOT } from '../support/process.ts';

export const USUAL_FIRM: FirmSize = { engineers: 10, customers: 10_000, jobs: 60_000 };
export const LARGE_FIRM: FirmSize = { engineers: 100, customers: 100_000, jobs: 600_000 };

/** Every year of these is invoiced, which makes just over 60,000 and 600,000 invoices. */
export const USUAL_BOOKS: FirmSize = { ...USUAL_FIRM, jobs: 82_000, booksYears: 10 };
export const LARGE_BOOKS: FirmSize = { ...LARGE_FIRM, jobs: 820_000, booksYears: 10 };

// Not the system's temporary folder, which may be in memory, where a flush costs nothing.
const CACHE = path.join(ROOT, '.tools/bench');

function schemaHash() {
  const hash = createHash('sha256');
  for (const file of globSync(path.join(ROOT, 'api/migrations/*.sql')).toSorted())
    hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 8);
}

/** A firm's diary is built around the day it was made, so it is kept for that day only. */
function cachedFirm({ engineers, customers, jobs, booksYears = 1 }: FirmSize) {
  const size = `${engineers}-${customers}-${jobs}`;
  const folder = path.join(CACHE, `firm-${size}-${dayAt(Date.now())}-${schemaHash()}`);
  if (existsSync(databaseFile(folder))) return folder;

  for (const stale of globSync(path.join(CACHE, `firm-${size}-*`))) rmSync(stale, { recursive: true });
  mkdirSync(CACHE, { recursive: true });
  const sizes = Object.entries({ engineers, customers, jobs, 'books-years': booksYears }).flatMap(
    ([name, count]) => [`--${name}`, `${count}`],
  );
  const { status } = spawnSync(process.execPath, [builtModule('main'), 'demo-data', ...sizes], {
    cwd: CACHE,
    env: { DATA_DIR: folder },
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error('demo-data could not make the firm.');
  return folder;
}

/** A data folder that holds an invented firm, for the caller to change and then delete. */
export async function copyOfFirm(size: FirmSize) {
  const original = cachedFirm(size);
  const dataDir = await mkdtemp(path.join(CACHE, 'copy-'));
  await cp(original, dataDir, { recursive: true });
  // Otherwise the server's first checkpoint would wait for the whole copy to reach the disk.
  await using database = await open(databaseFile(dataDir), 'r+');
  await database.sync();
  return dataDir;
}
