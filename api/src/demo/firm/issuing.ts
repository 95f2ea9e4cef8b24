import { randomUUID } from 'node:crypto';
import { layOut } from '@pilotlight/sync-protocol/paperwork/layout';
import { NOT_YET_SIGNED } from '@pilotlight/sync-protocol/paperwork/prefill';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { documentRecordSchema } from '@pilotlight/sync-protocol/records/document';
import type { Signature } from '@pilotlight/sync-protocol/records/document';
import type { Details } from '@pilotlight/sync-protocol/records/document-details';
import type { User } from '@pilotlight/sync-protocol/records/user';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { and, desc, eq, lt } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { issueDocument } from '../../features/documents/commands.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { print } from '../../platform/print.ts';
import { customerKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { customers } from '../../store/tables/customers.ts';
import { users } from '../../store/tables/users.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { receiveUpload } from '../../store/uploads.ts';
import { runCommand } from '../../store/write.ts';
import { seededDice } from './dice.ts';
import { FIRM_DETAILS } from './office.ts';

export const INVENTED = 'Invented for the Pilotlight demo. It is not the record of any real check.';

export interface PastJob {
  job: WorkReport;
  customer: Customer;
  engineer: Pick<User, 'id' | 'name' | 'gasSafeCardNumber'> & { subject: string };
}

export function latestJobs(store: Store, which: SQL | undefined, count: number): PastJob[] {
  return store.db
    .select({ job: workReports, engineer: users })
    .from(visits)
    .innerJoin(workReports, eq(workReports.id, visits.workReportId))
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .innerJoin(users, eq(users.id, visits.userId))
    .where(and(lt(visits.dateEnd, store.today()), eq(visits.status, 'done'), which))
    .orderBy(desc(visits.dateEnd))
    .limit(count)
    .all()
    .map((past) => ({ ...past, customer: customerKind.get(store.db, past.job.customerId) }));
}

/** A run of loops, which is the same each time for the same person. */
function scribble(name: string): Signature {
  const dice = seededDice(`signature ${name}`);
  const heights = Array.from({ length: 9 }, (_, loop) => (loop === 0 ? 90 : dice.between(10, 60)));
  const stroke = Array.from({ length: heights.length * 16 }, (_, step): [number, number] => {
    const angle = (step / 16) * 2 * Math.PI;
    const height = heights[Math.floor(step / 16)] ?? 0;
    return [
      Math.round(60 + step * 3 + 22 * Math.sin(angle)),
      Math.round(200 - step / 4 - height * (1 - Math.cos(angle))),
    ];
  });
  return { strokes: [stroke], typed: '' };
}

export async function issue(
  store: Store,
  { job, customer, engineer }: PastJob,
  details: Details,
  logoPng: Uint8Array,
): Promise<void> {
  const uid = randomUUID();
  const logo = `data:image/png;base64,${Buffer.from(logoPng).toString('base64')}`;
  const customerName = fullName(customer);
  const record = documentRecordSchema.parse({
    ...NOT_YET_SIGNED,
    date: job.dateWorkEnd,
    jobNumber: job.id,
    firm: FIRM_DETAILS,
    engineer,
    customerName,
    replaces: null,
    details,
    engineerSignature: scribble(engineer.name),
    signerName: customerName,
    customerSignature: scribble(customerName),
  });
  const pdf = await receiveUpload(store, [await print(layOut(uid, record, { logo, photos: {} }))], '');
  runCommand(store, { actor: { ...engineer, roles: SYSTEM_ACTOR.roles }, source: 'system' }, (write) => {
    // The invented deadline gives way to the one that the record prints.
    if (details.kind === 'gas-safety')
      write.db.update(customers).set({ gasCheckDue: null }).where(eq(customers.id, customer.id)).run();
    const then = { ...write, now: Date.parse(`${job.dateWorkEnd}T15:00Z`) };
    issueDocument(then, { uid, workReportUid: job.uid, customerUid: customer.uid, record, pdf });
  });
}
