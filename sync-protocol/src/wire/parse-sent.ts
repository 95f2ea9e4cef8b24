import type * as z from 'zod';

const MOST_TO_LIST = 2000;

function hasMoreValuesThan(most: number, whole: unknown): boolean {
  const found = [whole];
  // An array's iterator also visits what is added on the way.
  for (const value of found) {
    const inner: unknown[] = typeof value === 'object' && value !== null ? Object.values(value) : [];
    if (found.length + inner.length > most) return true;
    found.push(...inner);
  }
  return false;
}

/** Finds every fault in a small value, and only the first in a large one. All those in 1 MB would fill the memory. */
export function parseSent<Output>(schema: z.ZodType<Output>, sent: unknown): z.ZodSafeParseResult<Output> {
  const context: z.core.ParseContextInternal<z.core.$ZodIssue> = {
    abortEarly: hasMoreValuesThan(MOST_TO_LIST, sent),
  };
  return schema.safeParse(sent, context);
}
