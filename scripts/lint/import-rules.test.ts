import { expect, test } from 'vitest';
import { importFault, writeFault } from './import-rules.ts';
import { readSource } from './writers.ts';

const FEATURES = 'api/src/features';

/** The real source, with these files of the API's features added or replaced. */
function sourceWith(files: Record<string, string>) {
  return (file: string) => files[file.replace(`${FEATURES}/`, '')] ?? readSource(file);
}

test.each([
  ['api/src/store/write.ts', '../features/users/queries.ts'],
  ['api/src/features/customers/commands.ts', '../work-reports/commands.ts'],
  ['api/src/features/inventory/commands.ts', '../due/finished-work.ts'],
  ['api/src/features/due/finished-work.ts', '../appliances/first-boiler.ts'],
  ['api/src/features/files/commands.ts', '../inventory/ledger.ts'],
  ['api/src/features/permissions.ts', './inventory/ledger.ts'],
  ['api/src/features/due/routes.ts', '../customers/routes.ts'],
  ['api/src/sync/pull.ts', '../../../web/src/offline/pull.ts'],
  ['web/src/features/engineer/my-day/home.tsx', '../../office/customers/card.tsx'],
  ['web/src/features/office/due/rows.tsx', '../customers/list/columns.tsx'],
  ['web/src/features/engineer/my-day/home.tsx', '../../../offline/outbox.ts'],
  ['web/src/features/engineer/my-day/home.tsx', 'dexie'],
  ['web/src/offline/pull.ts', 'react'],
  ['web/src/ui/page.tsx', '../auth/msal.ts'],
  ['sync-protocol/src/rules/days.ts', 'node:crypto'],
])('%s may not import %s', (importer, specifier) => {
  expect(importFault(importer, specifier, readSource)).toEqual(expect.any(String));
});

test.each([
  ['api/src/app.ts', './sync/routes.ts'],
  ['api/src/features/work-reports/commands.ts', '../files/commands.ts'],
  ['api/src/features/customers/commands.ts', '../work-reports/queries.ts'],
  ['api/src/features/appliances/commands.ts', '../due/finished-work.ts'],
  ['api/src/features/customers/commands.ts', '../appliances/first-boiler.ts'],
  ['api/src/features/part-uses/commands.ts', '../inventory/ledger.ts'],
  ['web/src/features/engineer/my-day/home.tsx', '../../../data/packs.ts'],
  ['web/src/features/office/customers/list/columns.tsx', '../form/fields.tsx'],
])('%s may import %s', (importer, specifier) => {
  expect(importFault(importer, specifier, readSource)).toBeNull();
});

test.each([
  "import type { Reader, Write } from '../../store/write.ts';",
  "import { updateRow } from '../../store/rows.ts';",
  "import { restCommand } from '../rest.ts';",
  "export { settleJob } from './job-status.ts';",
  "const { balanceStock } = await import('../inventory/ledger.ts');",
  'db.delete(visits).run();',
])('whatever its name, a module is a command if it holds %s', (source) => {
  const faultWith = (text: string) =>
    importFault(
      `${FEATURES}/due/csv.ts`,
      '../work-reports/sums.ts',
      sourceWith({ 'work-reports/sums.ts': text }),
    );
  expect(faultWith(source)).toContain('can write');
  expect(faultWith("import type { Reader } from '../../store/write.ts';")).toBeNull();
});

const TAKES_WRITE = "import type { Write } from '../../store/write.ts';\n";

test.each([
  ['due/queries.ts', 'db\n  .update(customers).set(dates).run();'],
  ['due/queries.ts', "import { recordFinishedWork } from './finished-work.ts';"],
  ['due/routes.ts', `${TAKES_WRITE}store.db.delete(customers).run();`],
  ['due/routes.ts', 'applianceKind.insert(db, boiler);'],
  ['due/csv.ts', 'db.insert(stockCounts).values(count).run();'],
  ['due/csv.ts', "db.$client.exec('delete from parts');"],
])('%s may not hold %j', (file, source) => {
  expect(writeFault(`${FEATURES}/${file}`, sourceWith({ [file]: source }))).toEqual(expect.any(String));
});

test.each(['inventory/ledger.ts', 'appliances/first-boiler.ts', 'customers/routes.ts', 'files/links.ts'])(
  '%s does not write by a side door',
  (file) => {
    expect(writeFault(`${FEATURES}/${file}`, readSource)).toBeNull();
  },
);
