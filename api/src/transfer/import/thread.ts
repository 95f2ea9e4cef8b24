import type { ImportPreview, ImportResult } from '@pilotlight/sync-protocol/wire/import';
import type { Clock } from '../../platform/clock.ts';
import { moduleBeside } from '../../platform/files.ts';
import { openThreads } from '../../platform/threads.ts';
import type { ImportRequest } from './import-file.ts';
import { createMeter } from './meter.ts';
import type { Meter } from './meter.ts';
import type { IMPORT_TASKS } from './tasks.ts';

const IDLE_MS = 10_000;
/** An import keeps its rows on disk, but long cells make garbage fast. With more room, that takes the server past 400 MB. */
const HEAP_MB = 128;

export interface ImportThread {
  preview(request: Pick<ImportRequest, 'kind' | 'file'>): Promise<ImportPreview>;
  import(request: ImportRequest, meter?: Meter): Promise<ImportResult>;
  /** Stops an import that is under way, which then changes nothing. */
  close(): Promise<void>;
}

/** One thread takes every file in turn, so the memory needed is that of one import. */
export function createImportThread({ dataDir, clock }: { dataDir: string; clock: Clock }): ImportThread {
  const module = moduleBeside(import.meta.url, 'import-worker');
  const pool = openThreads<typeof IMPORT_TASKS>({
    module,
    workerData: dataDir,
    size: 1,
    idleMs: IDLE_MS,
    heapMb: HEAP_MB,
  });
  const meters = new Set<Meter>();
  return {
    preview: (request) => pool.run('preview', request),
    async import(request, meter = createMeter()) {
      meters.add(meter);
      try {
        return await pool.run('import', { ...request, nowMs: clock(), memory: meter.memory });
      } finally {
        meters.delete(meter);
      }
    },
    close() {
      for (const meter of meters) meter.stop();
      return pool.close();
    },
  };
}
