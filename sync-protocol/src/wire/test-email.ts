import * as z from 'zod';

export const testEmailSchema = z.object({ to: z.string('Must be an email address') });

export const testResultSchema = z.object({
  outcome: z.enum(['sent', 'failed', 'unsure']),
  /** What happened and what to do about it, fit to show. */
  detail: z.string(),
});

export type TestEmail = z.infer<typeof testEmailSchema>;
export type TestResult = z.infer<typeof testResultSchema>;
