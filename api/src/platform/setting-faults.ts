import type * as z from 'zod';

/** Only the settings that are not empty. */
export type Given = Record<string, string | undefined>;

export function refuse(faults: string[]): never {
  throw new Error(['The settings need mending:', ...faults].join('\n  '));
}

/** A fault names the setting and never its value, which may be a secret. */
export function parseSettings<Output>(schema: z.ZodType<Output>, given: Given): Output {
  const parsed = schema.safeParse(given);
  if (!parsed.success) refuse(parsed.error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`));
  return parsed.data;
}

/** For settings that mean nothing without another. */
export function refuseStrays(names: string[], missing: string): void {
  if (names.length > 0) refuse(names.map((name) => `${name} is set, but ${missing} is not.`));
}
