import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { formatBytes } from '@pilotlight/sync-protocol/rules/limits';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { backUp, BACKUPS_KEPT } from '../transfer/backup/backup.ts';
import { takenAt } from '../transfer/backup/layout.ts';
import { restore } from '../transfer/backup/restore.ts';
import { check } from './check.ts';
import { announceSettings, folderAt } from './data-folder.ts';
import { stagePrinter } from './progress.ts';

function atLeastOne(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 1 or more.');
  return Number(text);
}

async function runBackup(folder: string, options: { keep: number; quick?: boolean }): Promise<void> {
  const { dataDir } = announceSettings();
  const done = await backUp({
    ...options,
    dataDir,
    folder: folderAt(folder, 'The place for backups'),
    progress: stagePrinter(),
  });
  console.log(`Backed up to ${done.backup}, and verified.`);
  console.log(`Database: ${formatBytes(done.databaseBytes)}`);
  console.log(`Uploads: ${done.uploads} (${formatBytes(done.uploadBytes)}), ${done.copied} newly copied`);
  if (done.mended > 0)
    console.log(`Damaged copies in the backup folder replaced: ${done.mended}. Check that disk.`);
  if (options.quick) console.log('Earlier copies of uploads were checked by size alone.');
  console.log(`Old backups removed: ${done.pruned}`);
  if (done.notNoted)
    console.error(
      `The backup is good, but Settings will not show it, as the data folder could not be written to (${done.notNoted}).`,
    );
  if (done.warning) throw new Error(done.warning);
}

async function runRestore(
  folder: string,
  options: { backup?: string; skipDamagedUploads?: boolean },
): Promise<void> {
  const { dataDir } = announceSettings();
  const done = await restore({
    dataDir,
    folder: folderAt(folder, 'The place for backups'),
    name: options.backup,
    skipDamagedUploads: options.skipDamagedUploads,
    progress: stagePrinter(),
  });
  console.log(`Restored ${done.backup}, taken on ${formatMoment(takenAt(done.backup))}.`);
  if (done.setAside) console.log(`The data that was here is now in ${done.setAside}.`);
  if (done.lostUploads > 0)
    console.log(`Uploads that were already lost when it was taken: ${done.lostUploads}`);
  if (done.rescuedUploads > 0)
    console.log(
      `Uploads taken from the data folder, as the backup had no sound copy: ${done.rescuedUploads}`,
    );
  if (done.missingUploads.length > 0)
    console.log(`Uploads left out, as no sound copy was found: ${done.missingUploads.length}`);
  for (const file of done.missingUploads) console.log(`  ${file}`);
  console.log(
    "Start the server. Phones will send their work again, but the office's edits since then are lost.",
  );
  const { invoice, creditNote } = done.nextNumbers;
  console.log(
    'No invoice or credit note can be issued until an admin confirms the next numbers, on the dashboard. ' +
      `Going by what is known here they are ${invoice} and ${creditNote}, but customers may hold later ones.`,
  );
  console.log(
    'No email will go until an admin has looked at those that are held, from the dashboard. ' +
      "Check them against the mailbox's sent items, since some may have gone after the backup.",
  );
  if (!done.knewShutOut)
    console.log(
      'If a device was revoked or a user deactivated since then, do that again in Settings. ' +
        'Do the same for any customer who has been forgotten, or has opted out of reminders.',
    );
}

export function addUpkeepCommands(program: Command): void {
  program
    .command('backup')
    .description('back up the database and uploads, even while serving')
    .argument('<dir>', 'the folder that holds the backups, best on another disk')
    .option('--keep <count>', 'how many backups to keep', atLeastOne, BACKUPS_KEPT)
    .option('--quick', 'check uploads from earlier backups by size, not by checksum')
    .action(runBackup);
  program
    .command('restore')
    .description('set the current data aside and restore the newest backup; stop the server first')
    .argument('<dir>', 'the folder that holds the backups, or one backup in it')
    .option('--backup <name>', 'restore this backup in place of the newest')
    .option('--skip-damaged-uploads', 'restore the rest when uploads in the backup are damaged or missing')
    .action(runRestore);
  program
    .command('check')
    .description('test the settings, sign-in provider, database and uploads, and say what to mend')
    .action(check);
}
