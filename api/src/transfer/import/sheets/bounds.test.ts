import { expect, test } from 'vitest';
import { startFirm } from '../../../../test/firm.ts';
import { importInto, storedRows } from '../../../../test/importing.ts';
import { inline, row, shared, swollenWorkbooks, workbookWith } from '../../../../test/swollen-workbooks.ts';

test.each(Object.entries(swollenWorkbooks(10)))(
  'a workbook swollen by %s is refused, and the refusal says why',
  async (_how, [parts, why]) => {
    const firm = await startFirm();
    const reply = await importInto(firm, 'customers', workbookWith(parts), { skipBadRows: true });
    expect(JSON.stringify(reply)).toMatch(why);
    expect(storedRows(firm, 'customers')).toEqual([]);
  },
);

const FULL = 'é'.repeat(20_000);
// What is kept of it would fit a field once trimmed, so it must not pass for the whole.
const LONG = `Mind the dog.${' '.repeat(1_500_000)}It bites.`;
const FIRST = '<c t="s"><v>0</v></c>';

test.each([
  ['CSV', () => `Surname,Notes,Shoe size\nBell,${LONG},9\nPike,${FULL},${LONG}`],
  [
    'a workbook',
    () =>
      workbookWith({
        strings: [shared(LONG)],
        rows: [row(inline('Bell'), FIRST), row(inline('Pike'), inline(FULL), inline(LONG))],
      }),
  ],
])('in %s a very long cell is one bad row, or none if its column is ignored', async (_format, file) => {
  const firm = await startFirm();
  expect(await importInto(firm, 'customers', file(), { skipBadRows: true })).toMatchObject({
    created: 1,
    problems: [{ row: 2, column: 'Notes', message: expect.stringContaining('over 20,000 characters') }],
  });
  expect(Object.values(storedRows(firm, 'customers')[0])).toEqual(expect.arrayContaining(['Pike', FULL]));
});

test('a quotation mark that swallows more rows than a cell can hold still refuses the file', async () => {
  const file = `Surname,Notes\nBell,"Mind the dog\n${'Pike,Side door\n'.repeat(5000)}Roe,6" flue pipe\n`;
  const reply = await importInto(await startFirm(), 'customers', file, { skipBadRows: true });
  expect(reply).toMatchObject({ status: 422, problems: [{ message: expect.stringContaining('quotation') }] });
});
