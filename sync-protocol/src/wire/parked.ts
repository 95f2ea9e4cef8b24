import * as z from 'zod';
import { moment, rowId } from '../records/fields.ts';
import { labelSchema } from './push.ts';

export const PARKED_STATES = ['waiting', 'attached', 'dismissed'] as const;

/** Work that could not be applied, as the office reads it. */
export const parkedItemSchema = z.object({
  id: rowId,
  state: z.enum(PARKED_STATES),
  /** What kind of work it is: "Comment", "Photo". */
  title: z.string(),
  text: z.string(),
  /** Null when no bytes came with it, and once they belong to a job. */
  photo: z.object({ path: z.string(), mediaType: z.string(), url: z.string() }).nullable(),
  authorId: rowId,
  authorName: z.string(),
  label: labelSchema,
  reason: z.string(),
  doneAt: moment,
  parkedAt: moment,
  /** The job that it was saved on, if that still exists: the one to suggest. */
  workReportId: rowId.nullable(),
  /** For a call-out, whom accepting it would make a job for. One on record is named as the record has them. */
  callOutFor: z.object({ customer: z.string(), isOnRecord: z.boolean() }).nullable(),
});

export const attachRequestSchema = z.object({
  workReportId: rowId,
  /** For work that cannot be applied as it is: its words become a comment, and its picture a photo. */
  asComment: z.boolean().default(false),
  /** Other parked work to attach with it, each as it is. */
  alongWith: z.array(rowId).max(5000).default([]),
});

/** The ids of the parked work that went to the job, in order: what was asked for, and any that belongs with it. */
export const attachReplySchema = z.object({ attached: z.array(rowId) });

/** The job that a parked call-out has become, and how many pieces of its work could not go on it. */
export const acceptReplySchema = attachReplySchema.extend({ workReportId: rowId, left: z.int() });

export type ParkedItem = z.infer<typeof parkedItemSchema>;
export type AttachRequest = z.infer<typeof attachRequestSchema>;
export type AcceptReply = z.infer<typeof acceptReplySchema>;
export type AttachReply = z.infer<typeof attachReplySchema>;
