import path from 'node:path';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import { LostDatabase } from '../store/folder-state.ts';
import { exportUnprinted } from '../transfer/export/books.ts';
import { exportFirm } from '../transfer/export/export-firm.ts';
import { announceSettings, openBesideServer } from './data-folder.ts';
import { progressPrinter } from './progress.ts';

export async function exportCommand(named: string, { printing }: { printing: boolean }): Promise<void> {
  const { dataDir } = announceSettings();
  const folder = path.resolve(named);
  const store = openBesideServer(dataDir);
  const progress = progressPrinter();
  try {
    const { rows, deleted, lost, unprinted, incomplete } = exportFirm(store, folder, (name, count) => {
      if (count > 0) progress(`Writing ${name}: ${counted(count, 'row')}`);
    });
    const unmade = counted(unprinted.length, 'invoice or credit note PDF');
    if (printing)
      await exportUnprinted(store, { folder, papers: unprinted }, (done) =>
        progress(`Making ${unmade}: ${done} done`),
      );
    console.log(`Exported to ${folder}:`);
    for (const [name, count] of rows) console.log(`  ${name}.csv: ${counted(count, 'row')}`);
    if (unprinted.length > 0)
      console.log(`${printing ? 'Made' : 'Left out'} ${unmade} that the server had not stored.`);
    if (deleted.length > 0)
      console.log(`Left out ${counted(deleted.length, 'upload')} deleted during the export.`);
    const lacking = `The data folder lacks ${counted(lost.length, 'upload')}, whose exported_as in uploads.csv is empty.`;
    if (incomplete) {
      console.error(lost.length > 0 ? `${incomplete}\n${lacking}` : incomplete);
      throw new LostDatabase('damaged');
    }
    if (lost.length > 0) throw new Error(`${lacking} Everything else was exported.`);
  } finally {
    store.close();
  }
}
