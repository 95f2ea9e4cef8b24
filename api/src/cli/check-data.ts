import { accessSync, constants, existsSync } from 'node:fs';
import path from 'node:path';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { formatBytes } from '@pilotlight/sync-protocol/rules/limits';
import { BACKUP_OVERDUE_MS } from '@pilotlight/sync-protocol/wire/backup';
import { diskState } from '@pilotlight/sync-protocol/wire/disk';
import { requireDemoDatabase } from '../demo/folder.ts';
import { readNextNumbers } from '../features/invoices/numbers.ts';
import { misstatedBalances } from '../features/payments/misstated-balances.ts';
import { isDiskFull } from '../platform/problem.ts';
import type { Settings } from '../platform/settings.ts';
import { snapshot } from '../store/database.ts';
import type { Db } from '../store/database.ts';
import { isNewFolder, LostDatabase } from '../store/folder-state.ts';
import { freeBytes, hasRoomToWrite } from '../store/free-space.ts';
import { brokenReferences, schemaAge } from '../store/migrate.ts';
import { asLoss, openToRead, requireUndamaged } from '../store/soundness.ts';
import { databaseFile } from '../store/store.ts';
import { findUpload, uploadFile } from '../store/uploads.ts';
import { soundnessOf } from '../transfer/backup/durable-files.ts';
import { howToRestore } from '../transfer/backup/how-to-restore.ts';
import { eachUpload, uploadsOnDisk } from '../transfer/backup/inspect.ts';
import type { Progress } from '../transfer/backup/inspect.ts';
import { readBackupStatus } from '../transfer/backup/status.ts';
import { nearestExisting } from './data-folder.ts';
import { causesOf, mend, note, ok } from './finding.ts';
import type { Finding } from './finding.ts';

const MOST_NAMED = 20;

export function checkFolder(dataDir: string): Finding[] {
  const folder = nearestExisting(dataDir);
  const needed = [folder, databaseFile(dataDir), path.join(dataDir, 'uploads')].filter(existsSync);
  try {
    for (const place of needed) accessSync(place, constants.R_OK | constants.W_OK);
  } catch (error) {
    return [mend(`Give the user who runs Pilotlight the right to write here (${causesOf(error)}).`)];
  }
  const room = freeBytes(folder);
  const free = formatBytes(room);
  const state = diskState(room);
  if (state === 'full')
    return [mend(`The disk is full, with ${free} free. Make room, or work cannot be saved.`)];
  if (!hasRoomToWrite(folder))
    return [
      mend(`The disk has ${free} free, but refuses a new file. Raise this user's quota, or make room.`),
    ];
  return [state === 'low' ? note(`Only ${free} is free. Make room soon.`) : ok(`${free} is free.`)];
}

function contentFinding(db: Db): Finding {
  requireUndamaged(db, 'integrity_check');
  const age = schemaAge(db);
  if (age === 'newer') return mend('It was made by a newer release of Pilotlight. Install that release.');
  const broken = brokenReferences(db);
  if (broken) throw new LostDatabase(`damaged (${broken})`);
  return age === 'older' ? note('It is sound, and will be upgraded at the next start.') : ok('It is sound.');
}

function moneyFindings(db: Db): Finding[] {
  const misstated = snapshot(db, () => misstatedBalances(db));
  const unnamed = misstated.length - MOST_NAMED;
  const named = misstated.slice(0, MOST_NAMED).join(', ') + (unnamed > 0 ? ` and ${unnamed} more` : '');
  return [
    misstated.length > 0 &&
      mend(
        `The lists of what is owed disagree with the payments on ${named}. ` +
          'Record a payment of 1p on each and reverse it, which works its balance out afresh.',
      ),
    !readNextNumbers(db).confirmed &&
      note('It has been restored. Invoices wait until an admin confirms the next numbers.'),
  ].filter((finding) => finding !== false);
}

const NO_ROOM_TO_OPEN = note('Not checked, as the disk is too full to open the database.');

export function checkDatabase({ dataDir, demo }: Settings, progress: Progress): Finding[] {
  if (isNewFolder(dataDir)) return [note('There is none yet. The first start makes it.')];
  progress('Reading the database');
  try {
    using db = openToRead(dataDir);
    const found = contentFinding(db);
    if (demo && found.verdict !== 'mend') requireDemoDatabase(dataDir);
    return found.verdict === 'ok' ? [found, ...moneyFindings(db)] : [found];
  } catch (error) {
    if (isDiskFull(error)) return [NO_ROOM_TO_OPEN];
    const loss = asLoss(error);
    if (loss) return [mend(`It is ${loss.fault}. ${howToRestore(dataDir).replaceAll('\n', '\n      ')}`)];
    throw error;
  }
}

async function uploadFindings(db: Db, dataDir: string, progress: Progress): Promise<Finding[]> {
  const faults: Finding[] = [];
  let sound = 0;
  await eachUpload(db, progress, async (upload) => {
    const file = uploadFile(dataDir, upload.path);
    const soundness = await soundnessOf(file, upload);
    if (soundness === 'sound') sound += 1;
    // The server may have deleted it meanwhile.
    else if (findUpload(db, upload.path))
      faults.push(
        mend(`${file} is ${soundness}. Copy the file of that name from the backup's uploads folder.`),
      );
  });
  let strays = 0;
  for await (const { name } of uploadsOnDisk(dataDir)) if (!findUpload(db, name)) strays += 1;

  const unnamed = faults.length - MOST_NAMED;
  return [
    ...(faults.length === 0
      ? [ok(`Each matches its checksum (${sound} in all).`)]
      : faults.slice(0, MOST_NAMED)),
    ...(unnamed > 0 ? [mend(`So are ${unnamed} more. Copy the whole folder from the backup.`)] : []),
    ...(strays > 0 ? [note(`Files that no record uses, which do no harm: ${strays}.`)] : []),
  ];
}

export async function checkUploads(dataDir: string, progress: Progress): Promise<Finding[]> {
  const unchecked = [note('Not checked, as there is no database to check them against.')];
  if (isNewFolder(dataDir)) return unchecked;
  try {
    using db = openToRead(dataDir);
    return await uploadFindings(db, dataDir, progress);
  } catch (error) {
    if (isDiskFull(error)) return [NO_ROOM_TO_OPEN];
    if (asLoss(error)) return unchecked;
    throw error;
  }
}

export function checkBackup(dataDir: string): Finding[] {
  const { last, fault } = readBackupStatus(dataDir);
  if (fault) return [note(`The run on ${formatMoment(fault.at)} had a fault. ${fault.reason}`)];
  if (!last) return [note('None has been made. Run the backup command every night.')];
  const made = `The last was on ${formatMoment(last.at)}, in ${last.folder}.`;
  return [
    Date.now() - last.at > BACKUP_OVERDUE_MS ? note(`${made} Check that it still runs nightly.`) : ok(made),
  ];
}
