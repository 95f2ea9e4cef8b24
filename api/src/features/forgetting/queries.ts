import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { isTheirName } from '@pilotlight/sync-protocol/rules/forgetting';
import type { ForgetPreview } from '@pilotlight/sync-protocol/wire/forgetting';
import type { Db } from '../../store/database.ts';
import {
  applianceKind,
  commentKind,
  customerFileKind,
  imageKind,
  partOrderKind,
  reminderKind,
} from '../../store/records.ts';
import { isWipeOwed } from '../../store/wipe.ts';
import { quotesForHome } from '../quotes/queries.ts';
import { comingWork, findHoldings } from './holdings.ts';
import { pastDetails } from './person.ts';
import type { Person } from './person.ts';

const TITLE = /^(?:Mr|Mrs|Ms|Miss|Dr)\.? /;

function otherNamesOf(person: Person): string[] {
  // A merge remembers a whole name as one text.
  const names = pastDetails(person).map((past) => fullName({ ...past, title: '' }).replace(TITLE, ''));
  return [...new Set(names)].filter((name) => !isTheirName(name, person.customer));
}

/** What forgetting this customer today would erase, and what it would keep. */
export function forgetPreview(db: Db, { id, today }: { id: number; today: Day }): ForgetPreview {
  const held = findHoldings(db, id, today);
  const { customer, jobIds, parked, notices, accounts, money, kept, expiredIds } = held;
  const poundsOutstanding = (sign: 1 | -1): number =>
    money.own.reduce((sum, { balancePence }) => sum + Math.max(0, sign * balancePence), 0) / 100;
  const { title, firstName, lastName, forgottenOn } = customer;
  const { visits, unassignedJobIds } = comingWork(db, customer.id, today);
  const cancelled = new Set([...visits.map((visit) => visit.workReportId), ...unassignedJobIds]);
  return {
    id: customer.id,
    name: { title, firstName, lastName },
    otherNames: otherNamesOf(held),
    forgottenOn,
    isWiping: forgottenOn !== null && isWipeOwed(db),
    erased: {
      comments: commentKind.of(db, jobIds).length,
      photos: imageKind.of(db, jobIds).length,
      files: customerFileKind.idsUnder(db, customer.id).length,
      appliances: applianceKind.idsUnder(db, customer.id).length,
      reminders: reminderKind.idsUnder(db, customer.id).length,
      partOrders: partOrderKind.of(db, jobIds).length,
      parkedWork: parked.theirs.filter(({ stays }) => !stays).length,
      notices: notices.theirs.length,
      emails: held.emails.own.length,
      emailMentions: held.emails.shared.length,
      quotes: quotesForHome(db, customer.id).length,
      documents: expiredIds.length,
      invoices: money.expired.length,
      drafts: money.discarded.length + money.trimmed.length,
    },
    jobs: jobIds.length,
    cancelledJobs: forgottenOn ? 0 : cancelled.size,
    accounts: accounts.flatMap(({ name, isErased, hasInvoices }) =>
      name ? { name, isErased, hasInvoices } : [],
    ),
    owed: poundsOutstanding(1),
    inCredit: poundsOutstanding(-1),
    othersInvoices: money.others.length,
    kept,
  };
}
