import { randomUUID } from 'node:crypto';
import {
  checksFor,
  newApplianceCheck,
  newGasSafety,
  newJobSheet,
  newWarningNotice,
  NO_APPLIANCE,
} from '@pilotlight/sync-protocol/paperwork/prefill';
import type {
  ApplianceCheck,
  GasSafety,
  JobSheet,
  WarningNotice,
} from '@pilotlight/sync-protocol/records/document-details';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { and, eq, gt, inArray, isNotNull, notInArray } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { applianceKind, commentKind, partUseKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { customers } from '../../store/tables/customers.ts';
import { documents } from '../../store/tables/documents.ts';
import { customerFiles } from '../../store/tables/files.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { AGENTS, managedBy } from './agents.ts';
import { boilerOf } from './boilers.ts';
import { itemAt, seededDice } from './dice.ts';
import { INVENTED, issue, latestJobs } from './issuing.ts';
import type { PastJob } from './issuing.ts';

/** Printing takes time, so there are only a few whatever the firm's size. */
const OF_EACH_KIND = 2;
const FOR_EACH_AGENT = 8;

/** These wait for the office as quotes to write. */
const FURTHER_WORK = [
  'The system water is black. It needs a power flush and a magnetic filter.',
  'Three radiator valves upstairs have seized, and should be changed.',
];

const PIPEWORK_FAULT = 'The gas pipe under the sink is badly corroded and has no support.';
const PIPEWORK_ACTION = 'Turned off at the meter, with permission. A new length of pipe has been quoted.';

/** It is given no warning notice, so that the office's list of those has a row. */
const LEAK: Partial<GasSafety> = {
  tightness: 'fail',
  tightnessEndMbar: '14.0',
  defects: 'The pressure drops with every appliance isolated.',
  remedialAction: 'Capped at the meter, with permission. The leak is still to be traced.',
};

function jobSheet(db: Db, { job, customer }: PastJob, furtherWork: string): JobSheet {
  const sheet = newJobSheet({ customer, documents: [] }, job, commentKind.of(db, [job.id]));
  return {
    ...sheet,
    workDone: sheet.workDone || 'Finished and tested.',
    furtherWork,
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
    remarks: INVENTED,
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

/** The past year's services at an agent's homes, those that fall due soonest first. */
function lastChecksFor(store: Store, agent: { name: string }): PastJob[] {
  const { db } = store;
  const certified = db
    .select({ id: documents.customerId })
    .from(documents)
    .where(eq(documents.kind, 'gas-safety'));
  const which = and(
    managedBy(db, agent),
    notInArray(customers.id, certified),
    eq(workReports.typeOfWork, 'Service'),
    eq(workReports.dateWorkEnd, customers.lastService),
    gt(workReports.dateWorkEnd, addDays(store.today(), -365)),
  );
  return latestJobs(store, which, 1000).toReversed().slice(0, FOR_EACH_AGENT);
}

/** Job sheets go to customers who have files, and so are about to be visited. The rest go on recent jobs. */
export async function issueDocuments(store: Store, logo: Uint8Array): Promise<void> {
  const { db } = store;
  const seenSoon = inArray(customers.id, db.select({ id: customerFiles.customerId }).from(customerFiles));
  const letServices = and(isNotNull(customers.accountId), eq(workReports.typeOfWork, 'Service'));
  const repairs = latestJobs(store, eq(workReports.typeOfWork, 'Repair'), 1);

  for (const [index, past] of latestJobs(store, seenSoon, OF_EACH_KIND).entries())
    await issue(store, past, jobSheet(db, past, itemAt(FURTHER_WORK, index)), logo);
  for (const [index, past] of latestJobs(store, letServices, OF_EACH_KIND).toReversed().entries())
    await issue(store, past, { ...gasSafety(db, past), ...(index === 0 && LEAK) }, logo);
  for (const past of repairs) await issue(store, past, warningNotice(past), logo);
  for (const past of AGENTS.flatMap((agent) => lastChecksFor(store, agent)))
    await issue(store, past, gasSafety(db, past), logo);
}
