import * as z from 'zod';
import { accountSchema } from '../records/account.ts';
import { TWIN_SIGNS } from '../rules/near-twins.ts';
import { restRecord } from './rest.ts';

const listedAccountSchema = accountSchema.extend({
  homes: z.int().describe('How many customers point to it'),
});

export type ListedAccount = z.infer<typeof listedAccountSchema>;

export const accountRest = restRecord(listedAccountSchema);

export const twinsSchema = z.object({
  one: accountRest.reply.describe('The one with more homes'),
  other: accountRest.reply,
  same: z.array(z.enum(TWIN_SIGNS)),
});

export type ListedTwins = z.infer<typeof twinsSchema>;
