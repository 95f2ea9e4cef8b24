import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { importInto, storedRows } from '../../../test/importing.ts';
import { mailingFirm } from '../../../test/mail.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { exportFirm } from './export-firm.ts';

test('an email is in History and the export, where its words stay text', async () => {
  const [{ firm, admin, customer }, folder] = [await mailingFirm(), scratchFolder()];
  const { id } = await firm.addJob({ customer_id: customer.id });
  await admin.post('/api/messages', { kind: 'booking', id, subject: '=1+1' });
  const [entries] = (await admin.get(`/api/history?customer_id=${customer.id}`)).body;
  expect(entries[0]).toMatchObject({ kind: 'email', action: 'created', subject: '=1+1' });
  expect(exportFirm(firm.store, folder).rows.get('message-topics')).toBe(1);
  expect(readFileSync(path.join(folder, 'messages.csv'), 'utf8')).toContain("'=1+1");
});

test('an import can opt someone out, and never opts them back in', async () => {
  const [firm, other, folder] = [await startFirm(), await startFirm(), scratchFolder()];
  const optedOut = (of = firm) => storedRows(of, 'customers').map((row) => row.no_reminders);
  const file = (heading: string, ...cells: string[]) =>
    [`Surname,Address,${heading}`, ...cells.map((cell, at) => `Pike,${at + 1} High St,${cell}`)].join('\n');
  await importInto(firm, 'customers', file('Unsubscribed', 'Yes', 'Yes', 'No', ''));
  await importInto(firm, 'customers', file('No Reminders', 'No', '', 'Yes', ''));
  await importInto(firm, 'customers', file('Reminders', 'No', 'No', 'No', 'Yes'));
  expect(optedOut()).toEqual([1, 1, 1, 0]);

  exportFirm(firm.store, folder);
  await importInto(other, 'customers', readFileSync(path.join(folder, 'customers.csv')));
  expect(optedOut(other)).toEqual([1, 1, 1, 0]);
});
