import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { firmToBackUp } from '../../../test/backups.ts';
import { invoiced, line, SELLER } from '../../../test/money.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { RELEASED } from '../../../test/upgraded.ts';
import { takeNumber } from '../../features/invoices/numbers.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { databaseFile } from '../../store/store.ts';
import { runCommand } from '../../store/write.ts';
import { upkeepFolder } from './layout.ts';

const NUMBERS = '/api/settings/numbers';

/** A firm whose backup has INV-0001, and which has since issued INV-0002 and INV-0003. */
async function backedUpFirm() {
  const tools = await firmToBackUp();
  const { firm } = tools;
  await firm.admin.put('/api/settings', SELLER);
  const first = await invoiced(firm);
  const { backup } = await tools.backUp();
  await invoiced(firm);
  await invoiced(firm);
  return {
    ...tools,
    admin: firm.admin,
    first,
    backup,
    numbers: async () => (await firm.admin.get(NUMBERS)).body,
    takeQuoteNumber: () =>
      runCommand(firm.store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) =>
        takeNumber(write, 'quote'),
      ),
    spoilDatabase: () => writeFileSync(databaseFile(firm.dataDir), 'spoilt'),
    loseNotes: () => rmSync(upkeepFolder(firm.dataDir), { recursive: true }),
  };
}

test('after a restore, issuing waits until an admin confirms a number past all that were given, and quotes carry on', async () => {
  const { firm, admin, first, restore, numbers, takeQuoteNumber, spoilDatabase } = await backedUpFirm();
  await admin.post(`/api/invoices/${first.id}/creditNotes`);
  takeQuoteNumber();
  await firm.restart(() => (spoilDatabase(), restore()));
  expect(await numbers()).toEqual({
    invoice: 'INV-0004',
    creditNote: 'CN-0002',
    quote: 'Q-0002',
    confirmed: 0,
  });

  const draft = await admin.create('/api/invoices', { customer_id: first.customer_id, lines: [line(1)] });
  await admin.put(NUMBERS, { quote: 'Q-0010' });
  for (const url of [`/api/invoices/${draft.id}/issue`, `/api/invoices/${first.id}/creditNotes`])
    expect((await admin.post(url)).body).toMatchObject({ status: 409, code: 'confirm-numbers' });
  expect(takeQuoteNumber()).toBe('Q-0010');

  expect((await admin.put(NUMBERS, { invoice: 'INV-0002', confirmed: true })).status).toBe(400);
  await admin.put(NUMBERS, { confirmed: true });
  await firm.restart();
  expect((await admin.post(`/api/invoices/${draft.id}/issue`)).body.number).toBe('INV-0004');
});

test('with no note, the replaced database says what was given, and a second restore still knows', async () => {
  const { firm, restore, numbers, loseNotes, spoilDatabase } = await backedUpFirm();
  await firm.restart(async () => {
    loseNotes();
    await restore();
    spoilDatabase();
    await restore({ clock: () => firm.clock() + 1 });
  });
  expect(await numbers()).toMatchObject({ invoice: 'INV-0004', confirmed: 0 });
});

test('an empty folder knows only what its backups do, and still asks', async () => {
  const { backup, backUp, restore } = await backedUpFirm();
  const intoEmpty = async () => (await restore({ dataDir: scratchFolder(), folder: backup })).nextNumbers;
  expect(await intoEmpty()).toMatchObject({ invoice: 'INV-0002', confirmed: false });
  await backUp();
  expect(await intoEmpty()).toMatchObject({ invoice: 'INV-0004', confirmed: false });
});

test('a backup taken while unconfirmed carries the suggestion with it', async () => {
  const { firm, backUp, restore } = await backedUpFirm();
  await firm.restart(restore);
  await backUp();
  expect((await restore({ dataDir: scratchFolder() })).nextNumbers).toMatchObject({
    invoice: 'INV-0004',
    confirmed: false,
  });
});

test('a prefix that was changed since the backup is suggested, and the old one stays closed', async () => {
  const { firm, admin, restore, numbers, spoilDatabase } = await backedUpFirm();
  await admin.put(NUMBERS, { invoice: 'A27-001' });
  await invoiced(firm);
  await firm.restart(() => (spoilDatabase(), restore()));
  expect((await numbers()).invoice).toBe('A27-002');
  expect((await admin.put(NUMBERS, { invoice: 'INV-0003' })).body.detail).toContain('INV-0004');
});

test('a note that a crash left behind the database catches up at the next start, and holds nobody up', async () => {
  const { firm, restore, numbers, spoilDatabase } = await backedUpFirm();
  const folder = upkeepFolder(firm.dataDir);
  const note = path.join(
    folder,
    readdirSync(folder).find((name) => name.startsWith('numbers-'))!,
  );
  const behind = readFileSync(note);
  await invoiced(firm);
  await firm.restart(() => writeFileSync(note, behind));
  expect(await numbers()).toMatchObject({ invoice: 'INV-0005', confirmed: 1 });
  await firm.restart(() => (spoilDatabase(), restore()));
  expect((await numbers()).invoice).toBe('INV-0005');
});

test('a database that is put back by hand is treated as restored', async () => {
  const { firm, backup, numbers } = await backedUpFirm();
  const file = databaseFile(firm.dataDir);
  await firm.restart(() => {
    for (const log of ['-wal', '-shm']) rmSync(file + log, { force: true });
    cpSync(databaseFile(backup), file);
  });
  expect(await numbers()).toMatchObject({ invoice: 'INV-0004', confirmed: 0 });
});

test('a backup from 0.1.0, which had no invoices, is taken past those issued since the upgrade', async () => {
  const { firm, backUp, restore } = await firmToBackUp();
  await firm.restart(async () => {
    rmSync(firm.dataDir, { recursive: true });
    cpSync(RELEASED, firm.dataDir, { recursive: true });
    await backUp();
  });
  await firm.admin.put('/api/settings', SELLER);
  await invoiced(firm);
  await firm.restart(restore);
  expect((await firm.admin.get(NUMBERS)).body).toMatchObject({ invoice: 'INV-0002', confirmed: 0 });
});
