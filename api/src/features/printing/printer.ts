import { moduleBeside } from '../../platform/files.ts';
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

// It holds no firm's data and ends when it is idle, so one serves the process. Starting it costs as much as ten PDFs.
const thread = openThreads<typeof PRINT_TASKS>({
  module: moduleBeside(import.meta.url, 'print-worker'),
  size: 1,
});

/** Makes PDFs in a thread of their own, so that a long one holds up no phone and no list. */
export function printerFor(store: Store): Printer {
  return (layout, paper) => thread.run('print', { layout, paper, logo: logoOf(store) });
}
