import * as z from 'zod';
import { accountSchema } from '../records/account.ts';
import { restRecord } from './rest.ts';

const listedAccountSchema = accountSchema.extend({
  homes: z.int().describe('How many customers point to it'),
});

export type ListedAccount = z.infer<typeof listedAccountSchema>;

export const accountRest = restRecord(listedAccountSchema);
