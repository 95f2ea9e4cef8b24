import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../../test/scratch-folder.ts';
import { row, workbookWith } from '../../../../test/swollen-workbooks.ts';
import { sheetOf } from './xlsx-sheet.ts';
import { openZippedXml } from './zipped-xml.ts';

test('few cells are read ahead of the row in hand, since each may stand for a long shared text', async () => {
  const file = path.join(scratchFolder(), 'list.xlsx');
  const rows = Array.from({ length: 2000 }, () => row('<c t="s"><v>0</v></c>'));
  await writeFile(file, workbookWith({ rows }));
  using zip = await openZippedXml(file);
  let looked = 0;
  const strings = { at: () => `Bell ${++looked}`, [Symbol.dispose]() {} };
  const sheet = sheetOf({ zip, strings, formats: [], system: 1900 }, 'People', 'worksheet.xml');

  const ahead = [];
  for await (const { number } of sheet.rows()) ahead.push(looked - (number - 1));
  expect(ahead).toHaveLength(2001);
  expect(Math.max(...ahead)).toBeLessThan(200);
});
