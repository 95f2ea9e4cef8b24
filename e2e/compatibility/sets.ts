import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { MIGRATIONS_FOLDER } from '../../api/src/store/migrate.ts';

export const FIXTURES = path.join(import.meta.dirname, 'fixtures');

/** What a release put on the wire. Between them, the operations are every version that it could queue. */
export interface Requests {
  pull: object;
  operations: { operation: Operation; base64?: string }[];
}

export function frozenReleases(): string[] {
  return existsSync(FIXTURES) ? readdirSync(FIXTURES).filter((name) => !name.startsWith('.')) : [];
}

export function folderOf(release: string): string {
  return path.join(FIXTURES, release);
}

export function readFrozen(release: string, file: string): string {
  return readFileSync(path.join(folderOf(release), file), 'utf8');
}

/** In order, with the time that Drizzle knows each by. */
export function migrationChecksums(): string[] {
  const read = (file: string) =>
    readFileSync(path.join(MIGRATIONS_FOLDER, file), 'utf8').replaceAll('\r\n', '\n');
  const { entries } = JSON.parse(read('meta/_journal.json')) as { entries: { tag: string; when: number }[] };
  return entries.map(({ tag, when }) => `${tag} ${when} ${hash('sha256', read(`${tag}.sql`))}`);
}
