import * as z from 'zod';
import { detailsSchema } from './document-details.ts';
import type { Details } from './document-details.ts';
import { day, identity, moment, rowId, uid } from './fields.ts';
import type { signature, signing } from './signed-v1.ts';
import { signedRecordV2 } from './signed-v2.ts';
import { uploadSchema } from './upload.ts';

/** Those of release 0.1.0. A caller that does not say which kinds it knows is sent no others. */
export const FIRST_DOCUMENT_KINDS = ['job-sheet', 'gas-safety', 'warning-notice'] as const;
export const DOCUMENT_KINDS = [...FIRST_DOCUMENT_KINDS, 'service-record', 'commissioning-record'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export const DOCUMENT_TITLES: Record<DocumentKind, string> = {
  'job-sheet': 'Job sheet',
  'gas-safety': 'Landlord gas safety record',
  'warning-notice': 'Warning notice',
  'service-record': 'Service record',
  'commissioning-record': 'Commissioning record',
};

/** The space in which a drawn signature's points are measured. */
export const SIGNATURE_BOX = { width: 600, height: 240 } as const;

export const documentRecordSchema = signedRecordV2;

/** A document as it is listed. Its signatures stay on the server and in the PDF, to keep packs light. */
export const documentSchema = uploadSchema.extend({
  ...identity,
  kind: z.enum(DOCUMENT_KINDS),
  number: z.string(),
  date: day,
  customerId: rowId,
  /** Null when its job had been deleted before it arrived. */
  workReportId: rowId.nullable(),
  authorId: rowId,
  receivedAt: moment,
  /** Set on every void document: the number of its replacement, or `WITHDRAWN`. */
  replacedBy: z.string().nullable(),
  /** Empty unless the office voided it. */
  voidReason: z.string(),
});

/** In a pack it has its details too, from which a replacement or next year's record is filled in. */
export const issuedDocumentSchema = documentSchema.extend({
  details: detailsSchema,
  replacesUid: uid.nullable(),
});

export type Signature = z.infer<typeof signature>;
export type Signing = z.infer<typeof signing>;
export type DocumentRecord<Kind extends Details = Details> = Omit<
  z.infer<typeof documentRecordSchema>,
  'details'
> & { details: Kind };
export type ListedDocument = z.infer<typeof documentSchema>;
export type IssuedDocument = z.infer<typeof issuedDocumentSchema>;

export const UNSIGNED: Signature = { strokes: [], typed: '' };

export function isSigned({ strokes, typed }: Signature): boolean {
  return typed.trim() !== '' || strokes.some((stroke) => stroke.length > 1);
}
