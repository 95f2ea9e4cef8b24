import { randomUUID } from 'node:crypto';
import { layOut } from '@pilotlight/sync-protocol/paperwork/layout';
import {
  checksFor,
  newApplianceCheck,
  newGasSafety,
  newJobSheet,
  newWarningNotice,
  NO_APPLIANCE,
  NOT_YET_SIGNED,
} from '@pilotlight/sync-protocol/paperwork/prefill';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { documentRecordSchema } from '@pilotlight/sync-protocol/records/document';
import type { Signature } from '@pilotlight/sync-protocol/records/document';
import type {
  ApplianceCheck,
  Details,
  GasSafety,
  JobSheet,
  WarningNotice,
} from '@pilotlight/sync-protocol/records/document-details';
import type { User } from '@pilotlight/sync-protocol/records/user';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { and, desc, eq, inArray, lt, ne } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { issueDocument } from '../../features/documents/commands.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import type { Db } from '../../store/database.ts';
import { applianceKind, commentKind, partUseKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { customers } from '../../store/tables/customers.ts';
import { customerFiles } from '../../store/tables/files.ts';
import { users } from '../../store/tables/users.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { receiveUpload } from '../../store/uploads.ts';
import { runCommand } from '../../store/write.ts';
import { boilerOf } from './boilers.ts';
import { seededDice } from './dice.ts';
import { FIRM_DETAILS } from './office.ts';
import { print } from './print.ts';

/** Printing takes time, so there are only a few whatever the firm's size. */
const OF_EACH_KIND = 2;

const PIPEWORK_FAULT = 'The gas pipe under the sink is badly corroded and has no support.';
const PIPEWORK_ACTION = 'Turned off at the meter, with permission. A new length of pipe has been quoted.';

/** It is given no warning notice, so that the office's list of those has a row. */
const LEAK: Partial<GasSafety> = {
  tightness: 'fail',
  tightnessEndMbar: '14.0',
  defects: 'The pressure drops with every appliance isolated.',
  remedialAction: 'Capped at the meter, with permission. The leak is still to be traced.',
};

interface PastJob {
  job: WorkReport;
  customer: Customer;
  engineer: Pick<User, 'id' | 'name' | 'gasSafeCardNumber'> & { subject: string };
}

function latestJobs(store: Store, which: SQL | undefined): PastJob[] {
  return store.db
    .select({ job: workReports, customer: customers, engineer: users })
    .from(visits)
    .innerJoin(workReports, eq(workReports.id, visits.workReportId))
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .innerJoin(users, eq(users.id, visits.userId))
    .where(and(lt(visits.dateEnd, store.today()), eq(visits.status, 'done'), which))
    .orderBy(desc(visits.dateEnd))
    .limit(OF_EACH_KIND)
    .all();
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

function jobSheet(db: Db, { job, customer }: PastJob): JobSheet {
  const sheet = newJobSheet({ customer, documents: [] }, job, commentKind.of(db, [job.id]));
  return {
    ...sheet,
    workDone: sheet.workDone || 'Finished and tested.',
    parts: partUseKind.of(db, [job.id]),
  };
}

function passed(check: ApplianceCheck, customerId: number): ApplianceCheck {
  const dice = seededDice(`readings ${customerId} ${check.type}`);
  const rate = (): ApplianceCheck['maximumRate'] => ({
    coPpm: String(dice.between(28, 110)),
    co2Percent: (dice.between(86, 95) / 10).toFixed(1),
  });
  const flue = check.flueType === 'Open flue' ? 'pass' : 'not-applicable';
  return {
    ...check,
    ...(check.type === 'Boiler' && { maximumRate: rate(), minimumRate: rate() }),
    location: check.location || 'Kitchen',
    landlordOwned: 'yes',
    inspected: 'yes',
    pressureMbar: String(dice.between(19, 21)),
    safetyDevices: 'pass',
    ventilation: 'pass',
    flueCondition: check.flueType === 'Flueless' ? 'not-applicable' : 'pass',
    flueFlow: flue,
    spillage: flue,
    serviced: 'yes',
    safeToUse: 'yes',
  };
}

function gasSafety(db: Db, { customer }: PastJob): GasSafety {
  const known = { customer, documents: [], appliances: applianceKind.of(db, [customer.id]) };
  const listed = checksFor(known, []);
  const boiler = newApplianceCheck({
    ...boilerOf(customer.id),
    uid: randomUUID(),
    type: 'Boiler',
    flueType: 'Room sealed',
  });
  return {
    ...newGasSafety(known),
    deadline: null,
    appliances: (listed.length > 0 ? listed : [boiler]).map((check) => passed(check, customer.id)),
    emergencyControl: 'pass',
    pipework: 'pass',
    tightness: 'pass',
    tightnessStartMbar: '20.5',
    tightnessEndMbar: '20.5',
    bonding: 'pass',
    alarmsFitted: 'yes',
    alarmsWorking: 'yes',
    remarks: 'Invented for the Pilotlight demo. It is not the record of any real check.',
    confirmed: true,
  };
}

function warningNotice({ job, customer }: PastJob): WarningNotice {
  return {
    ...newWarningNotice({ customer, documents: [] }, job),
    appliance: { ...NO_APPLIANCE, type: 'Gas pipework', location: 'Kitchen' },
    defect: PIPEWORK_FAULT,
    category: 'at-risk',
    permission: 'given',
    actionTaken: PIPEWORK_ACTION,
    labelAttached: 'yes',
  };
}

async function issue(
  store: Store,
  { job, customer, engineer }: PastJob,
  details: Details,
  logo: string,
): Promise<void> {
  const uid = randomUUID();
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

/** Job sheets go to customers who have files, and so are about to be visited. The rest go on recent jobs. */
export async function issueDocuments(store: Store, logoPng: Uint8Array): Promise<void> {
  const { db } = store;
  const logo = `data:image/png;base64,${Buffer.from(logoPng).toString('base64')}`;
  const seenSoon = inArray(customers.id, db.select({ id: customerFiles.customerId }).from(customerFiles));
  const letServices = and(ne(customers.landlordName, ''), eq(workReports.typeOfWork, 'Service'));
  const repairs = latestJobs(store, eq(workReports.typeOfWork, 'Repair'));

  for (const past of latestJobs(store, seenSoon)) await issue(store, past, jobSheet(db, past), logo);
  for (const [index, past] of latestJobs(store, letServices).toReversed().entries())
    await issue(store, past, { ...gasSafety(db, past), ...(index === 0 && LEAK) }, logo);
  for (const past of repairs.slice(0, 1)) await issue(store, past, warningNotice(past), logo);
}
