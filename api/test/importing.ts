import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ImportKind } from '@pilotlight/sync-protocol/wire/import';
import { SYSTEM_ACTOR } from '../src/platform/access.ts';
import { Problem } from '../src/platform/problem.ts';
import { importFile } from '../src/transfer/import/import-file.ts';
import type { ImportRequest } from '../src/transfer/import/import-file.ts';
import { createMeter } from '../src/transfer/import/meter.ts';
import type { Meter } from '../src/transfer/import/meter.ts';
import { formOf } from './caller.ts';
import type { TestFirm } from './open-firm.ts';

export const importForm = (content: string | Buffer, name = 'list.csv') =>
  formOf({ file: new File([Buffer.from(content)], name) });

/** Imports on the test's own thread, which spares it a worker's start. A refusal comes back as its reply. */
export async function importInto(
  firm: TestFirm,
  kind: ImportKind,
  content: string | Buffer | NodeJS.ReadableStream,
  { meter = createMeter(), ...options }: Partial<ImportRequest> & { meter?: Meter } = {},
): Promise<any> {
  const file = path.join(firm.dataDir, 'to-import');
  await writeFile(file, content);
  try {
    return await importFile(firm.store, { kind, file, actor: SYSTEM_ACTOR, ...options }, meter);
  } catch (error) {
    if (error instanceof Problem) return error.body;
    throw error;
  }
}

const LANDLORD = ['name', 'address', 'phone', 'email'].map(
  (column) => `ifnull((select ${column} from accounts where id = account_id), '') as landlord_${column}`,
);

/** A table's rows as stored, a customer's with their account's details, and without the uids that differ from firm to firm. */
export function storedRows(firm: TestFirm, table: string): any[] {
  const columns = ['*', ...(table === 'customers' ? LANDLORD : [])].join();
  const rows = firm.store.db.$client.prepare<[], object>(`select ${columns} from ${table} order by id`).all();
  return rows.map((row) => ({ ...row, uid: undefined }));
}

export const placesOf = (reply: { problems: { row: number; column: string }[] }) =>
  reply.problems.map(({ row, column }) => `${row} ${column}`);
