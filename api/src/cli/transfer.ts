import { IMPORT_KINDS } from '@pilotlight/sync-protocol/wire/import';
import { Argument } from 'commander';
import type { Command } from 'commander';
import { importCommand } from './import.ts';

export function addTransferCommands(program: Command): void {
  program
    .command('import')
    .description('add or update customers, jobs or inventory from a spreadsheet, all or nothing')
    .addArgument(new Argument('<kind>', 'what the file holds').choices(IMPORT_KINDS))
    .argument('<file>', 'a CSV, TSV or xlsx file')
    .option('--dry-run', 'check the file and say what would happen, changing nothing')
    .option('--skip-bad-rows', 'go on without the rows that have problems')
    .option('--update-dates', "then bring customers' service dates up to their imported, finished jobs")
    .action(importCommand);

  program
    .command('export')
    .description('write every record as CSV, and copy every upload')
    .argument('<dir>', 'a new or empty folder')
    .option('--no-printing', 'leave out the PDFs of invoices and credit notes that have yet to be made')
    // Loaded when asked for, so that a server does not carry it in memory.
    .action(async (folder: string, options: { printing: boolean }) =>
      (await import('./export.ts')).exportCommand(folder, options),
    );
}
