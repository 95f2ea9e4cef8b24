import { customerFields } from '@pilotlight/sync-protocol/records/customer';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { LANDLORD_FIELDS } from '@pilotlight/sync-protocol/rules/landlord';
import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import type { MergeOutcome } from '@pilotlight/sync-protocol/wire/merging';
import { and, eq } from 'drizzle-orm';
import { Problem } from '../../platform/problem.ts';
import { applianceKind, callOutKind, customerKind, visitKind, workReportKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import { callOuts } from '../../store/tables/call-outs.ts';
import { history } from '../../store/tables/history.ts';
import type { Write } from '../../store/write.ts';
import { followBoilers } from '../appliances/first-boiler.ts';
import { documentsOfCustomers } from '../documents/queries.ts';
import { touchHolders } from '../documents/voiding.ts';
import { comingWork } from '../due/coming-work.ts';
import { joinLedgers, settleDates } from '../due/ledger.ts';
import { fillBlanks, overruledIn } from './combine.ts';
import type { Pair } from './combine.ts';
import { foldAppliance, retireAppliance, twinAppliances } from './fold-appliances.ts';
import { joiningDeadlines } from './join-deadlines.ts';
import { dropRepeatedReminders } from './join-reminders.ts';
import { CUSTOMER_LINKS, moveLinks } from './links.ts';
import { leaveForwardingAddress, retire } from './retire.ts';

const FIELDS = customerFields.keyof().options;

const TOGETHER: (keyof Customer)[][] = [
  ['title', 'firstName', 'lastName'],
  ['address', 'postcode'],
  ['accountId', ...LANDLORD_FIELDS],
  ['serviceCareLevel', 'serviceCarePayFreq', 'serviceCarePayDay', 'serviceCarePaymentPence', 'goCardless'],
];

const REPLAYED: (keyof Customer)[] = ['lastService', 'lastFireService', 'boilerInstallDate', 'gasCheckDue'];

const GROUPS = [
  ...TOGETHER,
  ...FIELDS.filter((field) => ![...TOGETHER.flat(), ...REPLAYED].includes(field)).map((field) => [field]),
];

/** Any that will not fit is overruled, and so kept in History. */
function joinedComments({ kept, gone }: Pair<Customer>): string {
  const [ours, theirs] = [kept.serviceCareComments, gone.serviceCareComments];
  if (ours.includes(theirs)) return ours;
  const both = theirs.includes(ours) ? theirs : `${ours}\n\n${theirs}`;
  return both.length <= LIMITS.textLength ? both : ours;
}

/** A merged customer is no longer the one that a call-out made. This says whether they were. */
function releaseFromCallOut({ db }: Write, customerId: number): boolean {
  const logged = and(
    eq(history.customerId, customerId),
    eq(history.kind, callOutKind.name),
    eq(history.action, 'created'),
    eq(callOuts.isNewCustomer, true),
  );
  const made = db
    .select({ id: callOuts.id })
    .from(history)
    .innerJoin(callOuts, eq(callOuts.id, history.recordId))
    .where(logged)
    .all();
  for (const { id } of made) callOutKind.update(db, id, { isNewCustomer: false });
  return made.length > 0;
}

function combineDetails(write: Write, pair: Pair<Customer>): void {
  const details = { ...fillBlanks(pair, GROUPS), serviceCareComments: joinedComments(pair) };
  releaseFromCallOut(write, pair.kept.id);
  // Every call-out's customer starts as current, which nobody chose.
  if (releaseFromCallOut(write, pair.gone.id)) delete details.currentCustomer;
  updateRow(write, customerKind, pair.kept, details);
}

/** Phones drop one pack and fetch the other whole. A third customer may show a document of theirs, if its job was moved. */
function touchPacks(write: Write, { kept, gone }: Pair<Customer>): void {
  const { db, touched } = write;
  touched.add(`customer:${kept.id}`).add(`customer:${gone.id}`).add('reminders').add('office');
  for (const { userId } of visitKind.of(db, workReportKind.idsUnder(db, kept.id)))
    touched.add(`diary:${userId}`);
  for (const document of documentsOfCustomers(db, [kept.id])) touchHolders(write, document);
}

function jobsBookedTwice({ db, today }: Write, customerId: number): number[] {
  const coming = comingWork(db, today, new Set([customerId]));
  const alike = Map.groupBy(coming, ({ kind, applianceId }) => `${kind} ${applianceId}`);
  const twice = [...alike.values()].filter((work) => work.length > 1).flat();
  return [...new Set(twice.map(({ jobId }) => jobId))];
}

export function mergeCustomers(write: Write, pair: Pair<Customer>): MergeOutcome<Customer> {
  const { db } = write;
  const { kept, gone } = pair;
  const forgotten = [kept, gone].find(({ forgottenOn }) => forgottenOn !== null);
  if (forgotten)
    throw new Problem('in-use', `Customer ${forgotten.id} has been forgotten, so cannot be merged.`);

  const twins = twinAppliances({
    kept: applianceKind.of(db, [kept.id]),
    gone: applianceKind.of(db, [gone.id]),
  });
  combineDetails(write, pair);
  joinLedgers(write, kept, gone);
  leaveForwardingAddress(write, 'customer', pair);
  const moved = joiningDeadlines(write, pair, () => moveLinks(write, CUSTOMER_LINKS, pair));
  for (const twin of twins) foldAppliance(write, twin);
  settleDates(write, kept.id);
  const folded = twins.map((twin) => retireAppliance(write, twin));
  followBoilers(write, kept.id);
  dropRepeatedReminders(write, kept.id);
  touchPacks(write, pair);

  const rows = { kept, gone, merged: customerKind.get(db, kept.id) };
  const overruled = overruledIn(rows, FIELDS);
  const who = [fullName(gone), oneLineAddress(gone)].filter(Boolean).join(', ');
  retire(write, customerKind, { ...rows, overruled, who });
  return { ...rows, moved, folded, bookedTwice: jobsBookedTwice(write, kept.id), overruled };
}
