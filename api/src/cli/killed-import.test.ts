import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importForm } from '../../test/importing.ts';
import { programOn } from '../../test/program.ts';
import { connect } from '../store/database.ts';
import { databaseFile } from '../store/store.ts';

const SURNAME = 'Quillfeather';

// More than an import keeps in memory.
const LIST = [
  'Surname,Comments',
  ...Array.from({ length: 700 }, (_, row) => `${SURNAME} ${row},${'word '.repeat(3500)}`),
].join('\n');

const filesNaming = (dataDir: string) =>
  readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => readFileSync(file).includes(SURNAME));

async function emptyDemo() {
  const program = await programOn();
  await program.run('demo-data', '--customers', '0');
  return program;
}

/** An import then checks its rows and waits, so it cannot finish before it is killed. */
function holdWriteLock(dataDir: string) {
  const holder = connect(databaseFile(dataDir)).$client.exec('begin immediate');
  onTestFinished(() => void holder.close());
  return holder;
}

test('an import that is killed on the command line leaves no copy of its rows', async () => {
  const { dataDir, cwd, launch } = await emptyDemo();
  writeFileSync(path.join(cwd, 'list.csv'), LIST);
  holdWriteLock(dataDir);
  const importing = launch(['import', 'customers', 'list.csv']);
  await importing.says('Checking: 700 rows');
  await importing.stop('SIGKILL');
  expect(filesNaming(dataDir)).toEqual([]);
});

test('a server that is killed with files to import has removed them once it starts again, and kept its uploads', async () => {
  const { dataDir, serve } = await emptyDemo();
  const { admin, stop } = await serve();
  const uploadsAtFirst = readdirSync(path.join(dataDir, 'uploads'), { recursive: true }).filter(
    (name) => name.length > 2,
  );
  await admin.post('/api/import-drafts?kind=customers', importForm(`Surname\n${SURNAME}`));
  const holder = holdWriteLock(dataDir);
  const cutOff = admin.post('/api/import/customers', importForm(`Surname\n${SURNAME}`)).catch(String);
  await vi.waitFor(() => expect(filesNaming(path.join(dataDir, 'uploads'))).toHaveLength(1), 60_000);
  await stop('SIGKILL');
  holder.close();
  expect([await cutOff, filesNaming(dataDir).length]).toEqual([expect.stringContaining('fetch failed'), 2]);

  await serve();
  expect(filesNaming(dataDir)).toEqual([]);
  expect(uploadsAtFirst).not.toEqual([]);
  expect(readdirSync(path.join(dataDir, 'uploads'), { recursive: true })).toEqual(
    expect.arrayContaining(uploadsAtFirst),
  );
});
