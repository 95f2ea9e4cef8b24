import * as z from 'zod';
import { uid } from '../records/fields.ts';
import { replyStamp } from './pull.ts';

export const MAX_UIDS_PER_CHECK = 10_000;

/** Asks which of the records that a device names, of any kind, are a forgotten customer's. */
export const forgottenRequestSchema = z.object({ uids: z.array(uid).max(MAX_UIDS_PER_CHECK) });

export const forgottenReplySchema = z.object({
  ...replyStamp,
  forgotten: z.array(z.string()),
  /** Those of which the server cannot say whose they are. The rest are other customers'. */
  unknown: z.array(z.string()),
});

export type ForgottenRequest = z.infer<typeof forgottenRequestSchema>;
export type ForgottenReply = z.infer<typeof forgottenReplySchema>;
