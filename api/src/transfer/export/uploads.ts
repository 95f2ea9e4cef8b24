import { constants, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { namedForCopying } from '../../features/documents/queries.ts';
import { cell } from '../../features/lists/csv-cells.ts';
import { safeName } from '../../platform/safe-name.ts';
import type { Db } from '../../store/database.ts';
import { customerKind, workReportKind } from '../../store/records.ts';
import { uploadFile } from '../../store/uploads.ts';
import { startCsv } from './csv-file.ts';
import type { Exporting } from './lists.ts';
import { columnsOf, quotedName, recordTables } from './tables.ts';

const EXTENSIONS: Record<string, [RegExp, string]> = {
  'image/jpeg': [/\.jpe?g$/i, '.jpg'],
  'image/png': [/\.png$/i, '.png'],
  'application/pdf': [/\.pdf$/i, '.pdf'],
};

interface Placed extends Upload {
  holder: string | null;
  customerId: number | null;
  jobId: number | null;
}

/** A query for every upload and what holds it, which the foreign keys tell. */
function placedUploads(db: Db): string {
  const references = db.$client.prepare<[string], string>(
    `select "from" from pragma_foreign_key_list(?) where "table" = 'uploads'`,
  );
  const holders = recordTables(db).flatMap((table) => {
    const columns = columnsOf(db, table);
    const [customer, job] = ['customer_id', 'work_report_id'].map((name) =>
      columns.includes(name) ? name : 'null',
    );
    const select = (column: string): string =>
      `select ${quotedName(column)}, '${table}', ${customer}, ${job} from ${quotedName(table)}`;
    return references.pluck().all(table).map(select);
  });
  return `
    with held (path, holder, customerId, jobId) as materialized (${holders.join(' union all ')})
    select path, file_name as fileName, media_type as mediaType, size_bytes as sizeBytes, sha256,
      holder, customerId, jobId
    from uploads left join held using (path) group by path order by min(uploads.rowid)`;
}

function folderFor(db: Db, { holder, customerId, jobId }: Placed): string {
  const job = jobId === null ? undefined : workReportKind.find(db, jobId);
  const customer = customerKind.find(db, customerId ?? job?.customerId ?? 0);
  if (!customer) return path.posix.join('uploads', holder?.replaceAll('_', '-') ?? 'other');
  const own = path.posix.join('uploads', safeName(`${customer.id} ${fullName(customer)}`));
  return job ? path.posix.join(own, `job ${job.id} ${job.dateWorkCarriedOut}`) : own;
}

export function freeName(
  folder: string,
  { fileName, mediaType }: Pick<Upload, 'fileName' | 'mediaType'>,
): string {
  const [known, extension = ''] = EXTENSIONS[mediaType] ?? [];
  const safe = safeName(fileName);
  const { name, ext } = path.parse(known?.test(safe) ? safe : safe + extension);
  for (let copy = 1; ; copy += 1) {
    const tried = copy === 1 ? name + ext : `${name} (${copy})${ext}`;
    if (!existsSync(path.join(folder, tried))) return tried;
  }
}

/** Copies each upload into a folder named for its customer and job. Gives those whose bytes were not there. */
export function exportUploads(exporting: Exporting, dataDir: string): Upload[] {
  const { db, folder } = exporting;
  const titles = ['path', 'file_name', 'media_type', 'size_bytes', 'sha256', 'exported_as'];
  const add = startCsv({ folder, name: 'uploads', titles });
  const missing: Upload[] = [];
  exporting.wrote('uploads', 0);
  for (const upload of db.$client.prepare<[], Placed>(placedUploads(db)).iterate()) {
    const source = uploadFile(dataDir, upload.path);
    const within = folderFor(db, upload);
    mkdirSync(path.join(folder, within), { recursive: true });
    let exportedAs = path.posix.join(
      within,
      freeName(path.join(folder, within), namedForCopying(db, upload)),
    );
    try {
      copyFileSync(source, path.join(folder, exportedAs), constants.COPYFILE_EXCL);
    } catch (error) {
      if (existsSync(source)) throw error;
      missing.push(upload);
      exportedAs = '';
    }
    add([
      [
        upload.path,
        cell.text(upload.fileName),
        upload.mediaType,
        String(upload.sizeBytes),
        upload.sha256,
        exportedAs,
      ],
    ]);
    exporting.wrote('uploads', 1);
  }
  return missing;
}
