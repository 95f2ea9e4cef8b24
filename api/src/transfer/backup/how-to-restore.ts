import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { readBackupStatus } from './status.ts';

export function howToRestore(dataDir: string): string {
  const { last } = readBackupStatus(dataDir);
  return [
    'Stop the server if it is running, then restore the last backup:',
    `  pilotlight restore ${last ? asOneWord(last.folder) : 'BACKUP_FOLDER'}`,
    ...(last ? [`That backup was made on ${formatMoment(last.at)}.`] : []),
    'Restoring sets aside what is here, and finishes a restore that was cut short.',
    'To start again with no data, set DATA_DIR to an empty folder. Phones then drop their copies.',
  ].join('\n');
}

function asOneWord(folder: string): string {
  return /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
}
