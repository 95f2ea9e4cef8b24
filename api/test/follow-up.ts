import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { SYSTEM_ACTOR } from '../src/platform/access.ts';
import { callOutKind } from '../src/store/records.ts';
import { insertRow } from '../src/store/rows.ts';
import { runCommand } from '../src/store/write.ts';
import { jobOnSite } from './on-site.ts';
import { TODAY } from './open-firm.ts';
import type { TestFirm } from './open-firm.ts';

/** An Install that Erin has finished, today unless `day` says otherwise. */
export async function finishedInstall(firm: TestFirm, { day = TODAY, ...fields }: Record<string, any> = {}) {
  const dates = { dateWorkCarriedOut: day, dateWorkEnd: day };
  const site = await jobOnSite(
    firm,
    { typeOfWork: 'Install', ...dates, ...fields },
    { address: '1 Mill Lane', postcode: 'LS6 1AB' },
  );
  await firm.admin.put(`/api/appUsers/${site.visit.id}`, { status: 'done' });
  return site;
}

/** Makes a job one that Erin logged. */
export function logCallOut(firm: TestFirm, job: { id: number; uid: string }, isNewCustomer = true) {
  return runCommand(firm.store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) =>
    insertRow(write, callOutKind, {
      uid: job.uid,
      workReportId: job.id,
      authorId: firm.erin.id,
      reference: jobReference(job.uid),
      isNewCustomer,
      receivedAt: write.now,
    }),
  );
}
