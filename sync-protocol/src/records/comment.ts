import * as z from 'zod';
import { field } from './described.ts';
import { identity, moment, requiredText, rowId } from './fields.ts';

/** Each comment is its own row, so two engineers never overwrite each other. */
export const commentSchema = z.object({
  ...identity,
  workReportId: rowId,
  /** Null for a comment imported from another system. */
  authorId: rowId.nullable(),
  text: field(requiredText, 'Comment'),
  writtenAt: moment,
});

export type Comment = z.infer<typeof commentSchema>;
