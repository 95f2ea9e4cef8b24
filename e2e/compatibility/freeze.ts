import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, globSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { addCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import { databaseFile } from '../../api/src/store/store.ts';
import { backUp } from '../../api/src/transfer/backup/backup.ts';
import { openFirm } from '../../api/test/open-firm.ts';
import type { TestFirm } from '../../api/test/open-firm.ts';
import product from '../../package.json' with { type: 'json' };
import { localBytes } from '../../web/src/offline/bytes.ts';
import type { Device } from '../../web/src/offline/device.ts';
import { downloadBytes } from '../../web/src/offline/downloads.ts';
import { queuedIn } from '../../web/src/offline/outbox.ts';
import { saveWork } from '../../web/src/offline/save.ts';
import { syncFully } from '../support/device.ts';
import { dumpBrowser } from './browser-dump.ts';
import { writeInterfaces } from './interfaces.ts';
import { fillOffice, officeReplies } from './office-sample.ts';
import { LABEL, openSample, saveOneOfEach } from './sample.ts';
import { FIXTURES, migrationChecksums } from './sets.ts';
import type { Requests } from './sets.ts';
import { SETTINGS } from './settings.ts';

const git = (...args: string[]): string => execFileSync('git', args, { encoding: 'utf8' }).trim();

async function requestsFrom(device: Device): Promise<Requests> {
  const operations: Requests['operations'] = [];
  for (const { operation } of await queuedIn(device.outbox, ['waiting'])) {
    const bytes = operation.attachment && (await localBytes(device, operation.attachment.sha256));
    operations.push({ operation, base64: bytes && Buffer.from(bytes).toString('base64') });
  }
  const { held } = (await device.replica.state.get('state'))!;
  const report = { ...(await device.key()), name: device.name, waiting: operations.length };
  return { pull: { held, opened: [], device: report }, operations };
}

/** The backup comes first. The server then takes one of each operation, and one more of each stays on the phone. */
async function writeSet(firm: TestFirm, folder: string): Promise<void> {
  const write = (file: string, text: string) => writeFileSync(path.join(folder, file), `${text}\n`);
  const { device, indexedDB, user } = await openSample(firm);
  const officeUrls = await fillOffice(firm);
  await backUp({
    dataDir: firm.dataDir,
    folder: path.join(folder, 'backup'),
    clock: firm.clock,
    progress() {},
  });

  await saveOneOfEach(device, user);
  const stray = {
    uid: crypto.randomUUID(),
    workReportUid: crypto.randomUUID(),
    text: 'On a job that has gone',
  };
  await saveWork(device, [{ definition: addCommentOperation, args: stray, label: LABEL }]);
  await syncFully(device);
  await downloadBytes(device, Infinity);

  await saveOneOfEach(device, user);
  const text = 'Half a sent';
  await device.outbox.drafts.put({
    key: 'comment',
    value: text,
    title: 'Comment',
    text,
    label: LABEL,
    path: '/',
    attachments: [],
    work: [{ name: 'add-comment', version: 1, args: { ...stray, uid: crypto.randomUUID(), text } }],
  });
  write('requests.json', JSON.stringify(await requestsFrom(device), null, 2));
  write('office.json', JSON.stringify(await officeReplies(firm, officeUrls), null, 2));
  write('browser.json', await dumpBrowser(indexedDB));
  write('migrations.txt', migrationChecksums().join('\n'));
  write('commit.txt', git('rev-parse', 'HEAD'));
  await firm.restart(() => {
    for (const name of [databaseFile(''), 'uploads'])
      cpSync(path.join(firm.dataDir, name), path.join(folder, 'server', name), { recursive: true });
  });
  await writeInterfaces(folder);
}

/** The settings that the server reads, and that would be left out of the release's `settings.json`. */
async function untriedSettings(): Promise<string[]> {
  const files = globSync('api/src/**/*settings.ts');
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(file).href)));
  return modules
    .flatMap(({ environmentSchema }) => Object.keys(environmentSchema?.shape ?? {}))
    .filter((name) => !SETTINGS[name]);
}

function refuse(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const target = path.join(FIXTURES, product.version);
if (existsSync(target))
  refuse(
    `Release ${product.version} is already frozen. Raise the version in package.json to freeze another.`,
  );
if (git('status', '--porcelain'))
  refuse('Commit your changes first: a release is built again from its commit.');
const untried = await untriedSettings();
if (untried.length > 0)
  refuse(`Add ${untried.join(', ')} to SETTINGS in e2e/compatibility/settings.ts first.`);

const unfinished = path.join(FIXTURES, '.unfinished');
const firm = await openFirm();
try {
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { recursive: true });
  await writeSet(firm, unfinished);
  renameSync(unfinished, target);
  console.log(`Froze release ${product.version} in ${path.relative('', target)}. Commit that folder.`);
} finally {
  rmSync(unfinished, { recursive: true, force: true });
  await firm.close();
}
