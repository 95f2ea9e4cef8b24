import * as z from 'zod';
import { applianceSchema, coveredApplianceSchema } from '../records/appliance.ts';
import { commentSchema } from '../records/comment.ts';
import { customerSchema } from '../records/customer.ts';
import type { VisibleCustomer } from '../records/customer.ts';
import type { Visible } from '../records/described.ts';
import { issuedDocumentSchema } from '../records/document.ts';
import { doorstepPaymentSchema } from '../records/doorstep-payment.ts';
import { day, uid } from '../records/fields.ts';
import { firmSchema } from '../records/firm.ts';
import { officeDeadlineSchema } from '../records/office-deadline.ts';
import { partOrderSchema, partUseSchema } from '../records/part-use.ts';
import { partSchema } from '../records/part.ts';
import type { VisiblePart } from '../records/part.ts';
import { listedReminderSchema } from '../records/reminder.ts';
import { timeOffSchema } from '../records/time-off.ts';
import { customerFileSchema, imageSchema, uploadSchema } from '../records/upload.ts';
import type { Upload } from '../records/upload.ts';
import { colleagueSchema, userFields } from '../records/user.ts';
import { visitSchema } from '../records/visit.ts';
import { workReportSchema } from '../records/work-report.ts';
import type { MergedUid } from '../rules/after-merges.ts';

/**
 * What a customer's pack holds beside the customer, parents first. `name` is what history and messages call
 * a row. It hangs `under` the customer or one of their jobs, and is deleted with that.
 */
export const PACK_LISTS = {
  workReports: { name: 'work report', record: workReportSchema, under: 'customerId' },
  visits: { name: 'visit', record: visitSchema, under: 'workReportId' },
  comments: { name: 'comment', record: commentSchema, under: 'workReportId' },
  images: { name: 'image', record: imageSchema, under: 'workReportId' },
  files: { name: 'file', record: customerFileSchema, under: 'customerId' },
  appliances: { name: 'appliance', record: applianceSchema, under: 'customerId' },
  coveredAppliances: { name: 'covered appliance', record: coveredApplianceSchema, under: 'workReportId' },
  partUses: { name: 'part used', record: partUseSchema, under: 'workReportId' },
  partOrders: { name: 'part to order', record: partOrderSchema, under: 'workReportId' },
  doorstepPayments: { name: 'doorstep payment', record: doorstepPaymentSchema, under: 'workReportId' },
  documents: { name: 'document', record: issuedDocumentSchema, under: 'customerId' },
  officeDeadlines: { name: 'office deadline', record: officeDeadlineSchema, under: 'customerId' },
} as const;

/** The small packs, by key. */
const SHARED_PACKS = {
  users: z.array(colleagueSchema),
  settings: z.object({ firm: firmSchema, logo: uploadSchema.nullable() }),
  parts: z.array(partSchema),
  /** The reader's own details, with the bank holidays that fall in their time off. */
  own: userFields
    .omit({ active: true, workStart: true, workEnd: true })
    .extend({ timeOff: z.array(timeOffSchema), bankHolidays: z.array(day) }),
  reminders: z.array(listedReminderSchema),
};

export type PackList = keyof typeof PACK_LISTS;
export const PACK_LIST_NAMES = Object.keys(PACK_LISTS) as PackList[];

/** What each kind of pack holds for an admin. */
export const PACKS = z.object({
  ...SHARED_PACKS,
  customer: z.object({
    customer: customerSchema,
    /** What has been merged into them or their appliances, since work and drafts may still name it. */
    merges: z.array(z.object({ goneUid: uid, intoUid: uid })),
    ...Object.fromEntries(PACK_LIST_NAMES.map((list) => [list, z.array(PACK_LISTS[list].record)])),
  }),
});

export type PackRow<List extends PackList> = Visible<(typeof PACK_LISTS)[List]['record']>;

interface CustomerHead {
  customer: VisibleCustomer;
  merges: MergedUid[];
}

/** As the server sends it and a device stores it. */
export type SentCustomerPack = CustomerHead & { [List in PackList]: PackRow<List>[] };

/** On a device a row names its job by uid, because every job that has yet to be sent has the id 0. */
type Linked<Row> = Row extends { workReportId: infer Id }
  ? Row & { workReportUid: null extends Id ? string | null : string }
  : Row;

/** As a device reads it. */
export type CustomerPack = CustomerHead & { [List in PackList]: Linked<PackRow<List>>[] };

export type SharedPacks = Omit<z.output<typeof PACKS>, 'customer' | 'parts'> & { parts: VisiblePart[] };
export type PackContents = SharedPacks & { customer: CustomerPack };
export type PackKind = keyof PackContents;

export interface Pack<Customer = CustomerPack> {
  key: string;
  version: string;
  data: Customer | SharedPacks[keyof SharedPacks];
}

export type SentPack = Pack<SentCustomerPack>;

/** The bytes that a device fetches for a customer, most useful first. */
export function uploadsIn(pack: CustomerPack): Upload[] {
  return [...pack.files, ...pack.documents.toReversed(), ...pack.images.toReversed()];
}
