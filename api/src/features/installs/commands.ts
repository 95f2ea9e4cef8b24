import type { InstallTicks } from '@pilotlight/sync-protocol/wire/installs';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem, required } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { documentKind, registrationKind, workReportKind } from '../../store/records.ts';
import { insertWithoutHistory, updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { installsOf } from './installs.ts';
import type { Install } from './installs.ts';

/** The record may have been replaced, or the job have gained one, since the office's screen was drawn. */
function installNamed(db: Db, { documentId, workReportId }: InstallTicks): Install | undefined {
  if (!documentId) {
    const job = workReportKind.get(db, required(workReportId ?? undefined, 'workReportId'));
    return installsOf(db, [job.customerId]).find(({ jobIds }) => jobIds.includes(job.id));
  }
  const record = documentKind.get(db, documentId);
  const { customerId } = workReportKind.find(db, record.workReportId ?? 0) ?? record;
  return installsOf(db, [customerId]).find(({ documentIds }) => documentIds.includes(documentId));
}

/** Sets either tick or both, and leaves the other as it is. */
export function tickInstall(write: Write, ticks: InstallTicks): void {
  requireAccess(write.actor, 'admin');
  if (!ticks.warranty && !ticks.notification) throw invalid({ warranty: 'Give this, notification or both' });
  const install = installNamed(write.db, ticks);
  if (!install) throw new Problem('stale', 'This is no longer an install to register.');
  const { warranty = install.warranty, notification = install.notification } = ticks;
  if (warranty === install.warranty && notification === install.notification) return;

  const place = { workReportId: install.workReportId, documentId: install.documentId, tickedAt: write.now };
  const rows = install.registrations.map(({ id }) => registrationKind.get(write.db, id));
  // History gives no values for a row that is added, so the first tick is a change like any other.
  if (rows.length === 0) rows.push(insertWithoutHistory(write, registrationKind, place));
  for (const row of rows) updateRow(write, registrationKind, row, { ...place, warranty, notification });
}
