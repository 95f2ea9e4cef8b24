import * as z from 'zod';
import { uid } from '../records/fields.ts';
import { replyStamp } from './pull.ts';

export const MAX_RECEIPTS_PER_REQUEST = 10_000;

/** Asks which of these acknowledged operations the server has no receipt for. */
export const receiptsRequestSchema = z.object({
  author: z.string(),
  ids: z.array(uid).max(MAX_RECEIPTS_PER_REQUEST),
  /** Lets one user ask about another's sent log on the same device, so that it can be pruned. */
  forAnyone: z.boolean().optional(),
});

export const receiptsReplySchema = z.object({ ...replyStamp, missing: z.array(z.string()) });

export type ReceiptsRequest = z.infer<typeof receiptsRequestSchema>;
export type ReceiptsReply = z.infer<typeof receiptsReplySchema>;
