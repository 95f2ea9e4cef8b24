import { moduleBeside } from '../../platform/files.ts';
import type { Api } from '../../platform/http.ts';
import { openThreads } from '../../platform/threads.ts';
import { firmKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { findUpload, uploadFile } from '../../store/uploads.ts';
import type { LAYOUTS } from './print-tasks.ts';
import type { PRINT_TASKS, PrintJob } from './print-worker.ts';

type Layouts = typeof LAYOUTS;

export type Printer = <Name extends keyof Layouts>(
  layout: Name,
  paper: Parameters<Layouts[Name]>[0],
) => Promise<Uint8Array>;

export function logoOf({ db, dataDir }: Store): PrintJob['logo'] {
  const upload = findUpload(db, firmKind.get(db, FIRM_ID).logoPath ?? '');
  return upload && { file: uploadFile(dataDir, upload.path), mediaType: upload.mediaType };
}

/** Makes PDFs in a thread of their own, so that a long one holds up no phone and no list. */
export function openPrinter(api: Api, store: Store): Printer {
  const module = moduleBeside(import.meta.url, 'print-worker');
  const thread = openThreads<typeof PRINT_TASKS>({ module, size: 1 });
  api.addHook('onClose', () => thread.close());
  return (layout, paper) => thread.run('print', { layout, paper, logo: logoOf(store) });
}
