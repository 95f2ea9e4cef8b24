import * as z from 'zod';
import { detailsSchema } from './document-details.ts';
import type { Details } from './document-details.ts';
import { day, identity, moment, rowId, text, uid } from './fields.ts';
import { firmFields } from './firm.ts';
import { uploadSchema } from './upload.ts';

export const DOCUMENT_KINDS = ['job-sheet', 'gas-safety', 'warning-notice'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export const DOCUMENT_TITLES: Record<DocumentKind, string> = {
  'job-sheet': 'Job sheet',
  'gas-safety': 'Landlord gas safety record',
  'warning-notice': 'Warning notice',
};

/** The space in which a drawn signature's points are measured. */
export const SIGNATURE_BOX = { width: 600, height: 240 } as const;

/** Drawn, or else typed by someone who cannot draw. With neither, it is unsigned. */
const signature = z.object({ strokes: z.array(z.array(z.tuple([z.int(), z.int()]))), typed: text });

const signing = z.object({
  engineerSignature: signature,
  /** Whoever signs at the property, who may be a tenant or an agent. */
  signerName: text,
  customerSignature: signature,
  whyUnsigned: text,
});

/** Everything that a document says, frozen as it was when it was signed. */
export const documentRecordSchema = signing.extend({
  date: day,
  jobNumber: rowId,
  firm: firmFields.pick({ name: true, address: true, phone: true, email: true, gasSafeNumber: true }),
  engineer: z.object({ name: text, gasSafeCardNumber: text }),
  customerName: text,
  replaces: z.object({ uid, reason: text }).nullable(),
  details: detailsSchema,
});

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
  /** The number of the document that voids it. */
  replacedBy: z.string().nullable(),
});

/** In a pack it has its details too, from which a replacement or next year's record is filled in. */
export const issuedDocumentSchema = documentSchema.extend({ details: detailsSchema });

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
