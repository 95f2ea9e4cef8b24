import { expect, test, vi } from 'vitest';
import { startFirm } from '../../../test/firm.ts';
import { importInto } from '../../../test/importing.ts';

// The driver frees a statement only between turns of the event loop, and an import is saved in one turn.

const ROWS = 30;

const file = (headings: string, row: (id: number) => string) =>
  [headings, ...Array.from({ length: ROWS }, (_, at) => row(at + 1))].join('\n');

const customers = (note: string, serviced: string) =>
  file(
    'ID,Surname,Address,Serial No,Last service,Gas check due,Landlord,Notes',
    (id) => `${id},Pike,${id} Kiln Row,SN${id}${note},${serviced},${serviced},Kirkby ${note},${note}`,
  );
const jobs = (rest: string) =>
  file('ID,Customer ID,Invoice,Type,Date,Engineer,Cost,Engineer notes', (id) => `${id},${id},I${id},${rest}`);
const parts = (rest: string) => file('Part,Part Number,Stock,Price', (id) => `Valve ${id},V${id},${rest}`);

test('no import prepares a statement for each row, whether it adds or changes them', async () => {
  const firm = await startFirm();
  const prepare = vi.spyOn(firm.store.db.$client, 'prepare');
  const imports = [
    ['customers', customers('A', '01/02/2025'), 'created'],
    ['customers', customers('B', '01/03/2025'), 'updated'],
    ['jobs', jobs('Service,03/08/2026,Erin Evans,80,Flue checked'), 'created'],
    ['jobs', jobs('Service,04/08/2026,Femi Falade,85,Fan noisy'), 'updated'],
    ['jobs', jobs('Install,03/04/2026,Erin Evans,90,Fan changed'), 'updated'],
    ['jobs', jobs('Install,05/04/2026,Erin Evans,90,Fan changed'), 'updated'],
    ['jobs', jobs('Repair,05/04/2026,Erin Evans,90,Fan changed'), 'updated'],
    ['inventory', parts('3,12.50'), 'created'],
    ['inventory', parts('4,13.50'), 'updated'],
  ] as const;
  for (const [kind, content, outcome] of imports) {
    prepare.mockClear();
    expect(await importInto(firm, kind, content, { updateDates: true })).toMatchObject({ [outcome]: ROWS });
    const often = [...Map.groupBy(prepare.mock.calls, ([sql]) => sql)].filter(
      ([, all]) => all.length >= ROWS,
    );
    expect(often.map(([sql]) => sql)).toEqual([]);
  }
});
