import * as z from 'zod';
import { moment, uid } from '../records/fields.ts';
import { replyStamp } from './pull.ts';

export const MAX_OPERATIONS_PER_PUSH = 200;

/** Says where the work belongs in words that still mean something if the job is gone. */
export const labelSchema = z.object({
  customer: z.string(),
  address: z.string(),
  date: z.string(),
  /** Whose name and address those are, so that they can be erased. A 0.1.0 app does not say. */
  customerUid: z.string().optional(),
});

/** `args` is checked later and apart, so that work with bad arguments is parked and not refused. */
export const operationSchema = z.object({
  id: uid,
  name: z.string().max(100),
  version: z.int(),
  /** The subject of the user who saved it. */
  author: z.string(),
  label: labelSchema,
  /** The uids of the records that it names. It waits for earlier operations on any of them. */
  records: z.array(z.string()),
  args: z.unknown(),
  /** Present when bytes travel with it. */
  attachment: z.object({ sha256: z.string(), sizeBytes: z.int(), mediaType: z.string() }).optional(),
  /** Set when a restored server turned out to have lost it. */
  resent: z.boolean().optional(),
  /** When it was saved, as near to the server's clock as the device could tell. Without it, its arrival is used. */
  doneAt: moment.optional(),
  /** Its place in its device's queue, which keeps that device's work in order whatever its clock does. */
  turn: z.object({ queue: uid, number: z.int() }).optional(),
  /** Set when later work in the queue undoes it. It then comes without its bytes, and is not to be applied. */
  withdrawn: z.boolean().optional(),
});

export const pushRequestSchema = z.object({
  /**
   * The server that acknowledged the device's earlier work. Any other answers with no results,
   * so that work lost in a restore is sent again before the work that followed it.
   */
  expectedServerId: z.string().optional(),
  operations: z.array(operationSchema).max(MAX_OPERATIONS_PER_PUSH),
});

/** An operation that has bytes travels alone, as the field `request` of a multipart form. */
export const uploadRequestSchema = pushRequestSchema
  .omit({ operations: true })
  .extend({ operation: operationSchema });

export const operationResultSchema = z.object({
  id: z.string(),
  /** `applied` and `parked` acknowledge the operation. The others leave it with the device. */
  outcome: z.enum(['applied', 'parked', 'retry', 'wrong-user']),
  /** With `applied`, it is given only if nothing was kept, because the customer has been forgotten. */
  reason: z.string().optional(),
});

export const pushReplySchema = z.object({ ...replyStamp, results: z.array(operationResultSchema) });

export type OperationLabel = z.infer<typeof labelSchema>;
export type Operation = z.infer<typeof operationSchema>;
export type PushRequest = z.infer<typeof pushRequestSchema>;
export type UploadRequest = z.infer<typeof uploadRequestSchema>;
export type OperationResult = z.infer<typeof operationResultSchema>;
export type PushReply = z.infer<typeof pushReplySchema>;
