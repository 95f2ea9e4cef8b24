import { expect, test } from 'vitest';
import { importFault } from './import-rules.ts';

test.each([
  ['api/src/store/write.ts', '../features/users/queries.ts'],
  ['api/src/features/customers/commands.ts', '../work-reports/commands.ts'],
  ['api/src/sync/pull.ts', '../../../web/src/offline/pull.ts'],
  ['web/src/features/engineer/my-day/home.tsx', '../../office/customers/card.tsx'],
  ['web/src/features/office/due/rows.tsx', '../customers/list/columns.tsx'],
  ['web/src/features/engineer/my-day/home.tsx', '../../../offline/outbox.ts'],
  ['web/src/features/engineer/my-day/home.tsx', 'dexie'],
  ['web/src/offline/pull.ts', 'react'],
  ['web/src/ui/page.tsx', '../auth/msal.ts'],
  ['sync-protocol/src/rules/days.ts', 'node:crypto'],
])('%s may not import %s', (importer, specifier) => {
  expect(importFault(importer, specifier)).toEqual(expect.any(String));
});

test.each([
  ['api/src/app.ts', './sync/routes.ts'],
  ['api/src/features/work-reports/commands.ts', '../files/commands.ts'],
  ['api/src/features/customers/commands.ts', '../work-reports/queries.ts'],
  ['web/src/features/engineer/my-day/home.tsx', '../../../data/packs.ts'],
  ['web/src/features/office/customers/list/columns.tsx', '../form/fields.tsx'],
])('%s may import %s', (importer, specifier) => {
  expect(importFault(importer, specifier)).toBeNull();
});
