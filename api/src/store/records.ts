import { asLandlord } from '@pilotlight/sync-protocol/rules/landlord';
import { PACK_LISTS } from '@pilotlight/sync-protocol/wire/packs';
import type { PackList } from '@pilotlight/sync-protocol/wire/packs';
import { recordKind } from './kinds.ts';
import { refuseIfMerged } from './merges.ts';
import { ownedKind } from './owned.ts';
import { accounts } from './tables/accounts.ts';
import { appliances, coveredAppliances } from './tables/appliances.ts';
import { callOuts } from './tables/call-outs.ts';
import { comments } from './tables/comments.ts';
import { customers } from './tables/customers.ts';
import { devices } from './tables/devices.ts';
import { documents } from './tables/documents.ts';
import { doorstepPayments } from './tables/doorstep-payments.ts';
import { customerFiles, images } from './tables/files.ts';
import { firm } from './tables/firm.ts';
import { notices } from './tables/notices.ts';
import { officeDeadlines } from './tables/office-deadlines.ts';
import { partOrders, partUses } from './tables/part-uses.ts';
import { parts } from './tables/parts.ts';
import { registrations } from './tables/registrations.ts';
import { reminders } from './tables/reminders.ts';
import { parkedWork } from './tables/sync.ts';
import { bankHolidayChanges, timeOff } from './tables/time-off.ts';
import { users } from './tables/users.ts';
import { visits } from './tables/visits.ts';
import { workReports } from './tables/work-reports.ts';
import type { Unit } from './touched.ts';

export const accountKind = recordKind({
  name: 'account',
  table: accounts,
  belongs: ({ id }) => ({ accountId: id, topics: ['office'] }),
  whenMissing: (db, id) => refuseIfMerged(db, 'account', id),
});

export const customerKind = recordKind({
  name: 'customer',
  table: customers,
  belongs: ({ id }) => ({ customerId: id }),
  joined: (db, { accountId }) => asLandlord(accountId === null ? null : accountKind.find(db, accountId)),
  whenMissing: (db, id) => refuseIfMerged(db, 'customer', id),
});

export const workReportKind = ownedKind(PACK_LISTS.workReports, workReports, ({ id }) => ({
  workReportId: id,
}));
export const visitKind = ownedKind(PACK_LISTS.visits, visits, ({ userId }) => ({
  topics: [`diary:${userId}`],
}));
export const commentKind = ownedKind(PACK_LISTS.comments, comments);
export const imageKind = ownedKind(PACK_LISTS.images, images);
export const customerFileKind = ownedKind(PACK_LISTS.files, customerFiles);
export const applianceKind = ownedKind(PACK_LISTS.appliances, appliances);
export const coveredApplianceKind = ownedKind(PACK_LISTS.coveredAppliances, coveredAppliances);
export const partUseKind = ownedKind(PACK_LISTS.partUses, partUses);
export const partOrderKind = ownedKind(PACK_LISTS.partOrders, partOrders);
export const doorstepPaymentKind = ownedKind(PACK_LISTS.doorstepPayments, doorstepPayments);
export const documentKind = ownedKind(PACK_LISTS.documents, documents, ({ workReportId }) => ({
  workReportId: workReportId ?? undefined,
}));
export const officeDeadlineKind = ownedKind(PACK_LISTS.officeDeadlines, officeDeadlines);

/** Where each of a pack's lists is kept. */
export const PACK_KINDS = {
  workReports: workReportKind,
  visits: visitKind,
  comments: commentKind,
  images: imageKind,
  files: customerFileKind,
  appliances: applianceKind,
  coveredAppliances: coveredApplianceKind,
  partUses: partUseKind,
  partOrders: partOrderKind,
  doorstepPayments: doorstepPaymentKind,
  documents: documentKind,
  officeDeadlines: officeDeadlineKind,
} satisfies Record<PackList, unknown>;

export const reminderKind = ownedKind({ name: 'reminder', under: 'customerId' }, reminders, () => ({
  topics: ['reminders'],
}));

export const timeOffKind = recordKind({
  name: 'time off',
  table: timeOff,
  belongs: ({ userId }) => ({ topics: [`own:${userId}`] }),
});

export const bankHolidayChangeKind = recordKind({
  name: 'bank holiday',
  table: bankHolidayChanges,
  belongs: () => ({ topics: ['settings'] }),
});

/** Parts are stamped and sent in runs of this many ids, so that finding what changed reads no part. */
export const PARTS_PER_UNIT = 50;

export function partUnit(partId: number): Unit {
  return { kind: 'part', id: Math.floor(partId / PARTS_PER_UNIT) };
}

export const partKind = recordKind({
  name: 'part',
  table: parts,
  belongs: ({ id }) => ({ topics: ['parts'], unit: partUnit(id) }),
});

export const userKind = recordKind({
  name: 'user',
  table: users,
  belongs: ({ id }) => ({ topics: ['users', `own:${id}`] }),
});

export const firmKind = recordKind({ name: 'firm', table: firm, belongs: () => ({ topics: ['settings'] }) });

export const parkedWorkKind = recordKind({
  name: 'parked work',
  table: parkedWork,
  belongs: () => ({ topics: ['office'] }),
});

export const deviceKind = recordKind({
  name: 'device',
  table: devices,
  belongs: () => ({ topics: ['office'] }),
});

export const callOutKind = recordKind({
  name: 'call-out',
  table: callOuts,
  belongs: ({ workReportId }) => ({ workReportId, topics: ['office'] }),
});

export const registrationKind = recordKind({
  name: 'registration',
  table: registrations,
  belongs: ({ workReportId }) => ({ workReportId: workReportId ?? undefined, topics: ['office'] }),
});

export const noticeKind = recordKind({
  name: 'notice',
  table: notices,
  belongs: () => ({ topics: ['office'] }),
});
