import * as z from 'zod';
import { LIMITS } from '../rules/limits.ts';

/** The room left on the disk that holds the data folder. */
export const diskSchema = z.object({ freeBytes: z.int() });

export type Disk = z.infer<typeof diskSchema>;

const LOW_BYTES = 1024 ** 3;

/** It is full once the largest file that someone may add would not fit. */
export function diskState(freeBytes: number): 'roomy' | 'low' | 'full' {
  if (freeBytes < LIMITS.fileBytes) return 'full';
  return freeBytes < LOW_BYTES ? 'low' : 'roomy';
}
