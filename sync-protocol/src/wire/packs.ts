import { applianceSchema, coveredApplianceSchema } from '../records/appliance.ts';
import type { Appliance, CoveredAppliance } from '../records/appliance.ts';
import { commentSchema } from '../records/comment.ts';
import type { Comment } from '../records/comment.ts';
import type { VisibleCustomer } from '../records/customer.ts';
import { issuedDocumentSchema } from '../records/document.ts';
import type { IssuedDocument } from '../records/document.ts';
import type { Firm } from '../records/firm.ts';
import { partOrderSchema, partUseSchema } from '../records/part-use.ts';
import type { PartOrder, VisiblePartUse } from '../records/part-use.ts';
import type { VisiblePart } from '../records/part.ts';
import type { ListedReminder } from '../records/reminder.ts';
import type { TimeOff } from '../records/time-off.ts';
import { customerFileSchema, imageSchema } from '../records/upload.ts';
import type { CustomerFile, JobImage, Upload } from '../records/upload.ts';
import type { Colleague, UserFields } from '../records/user.ts';
import { visitSchema } from '../records/visit.ts';
import type { Visit } from '../records/visit.ts';
import { workReportSchema } from '../records/work-report.ts';
import type { WorkReport } from '../records/work-report.ts';
import type { Day } from '../rules/days.ts';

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
  documents: { name: 'document', record: issuedDocumentSchema, under: 'customerId' },
} as const;

export interface CustomerPack {
  customer: VisibleCustomer;
  workReports: WorkReport[];
  visits: Visit[];
  comments: Comment[];
  images: JobImage[];
  files: CustomerFile[];
  appliances: Appliance[];
  coveredAppliances: CoveredAppliance[];
  partUses: VisiblePartUse[];
  partOrders: PartOrder[];
  documents: IssuedDocument[];
}

/** The small packs, by key. */
export interface SharedPacks {
  users: Colleague[];
  settings: { firm: Firm; logo: Upload | null };
  parts: VisiblePart[];
  /** The reader's own details, with the bank holidays that fall in their time off. */
  own: Omit<UserFields, 'active'> & { timeOff: TimeOff[]; bankHolidays: Day[] };
  reminders: ListedReminder[];
}

export interface PackContents extends SharedPacks {
  customer: CustomerPack;
}

export type PackKind = keyof PackContents;

export interface Pack<Kind extends PackKind = PackKind> {
  key: string;
  version: string;
  data: PackContents[Kind];
}

export const CUSTOMER_PACK_PREFIX = 'customer:';

export function customerPackKey(customerUid: string): string {
  return CUSTOMER_PACK_PREFIX + customerUid;
}

/** The bytes that a device fetches for a customer, most useful first. */
export function uploadsIn(pack: CustomerPack): Upload[] {
  return [...pack.files, ...pack.documents.toReversed(), ...pack.images.toReversed()];
}
