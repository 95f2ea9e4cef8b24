import * as z from 'zod';
import { accountSchema } from '../records/account.ts';
import { customerRest } from './listed.ts';
import { restRecord } from './rest.ts';
import type { RestRecord } from './rest.ts';

/** What a merge moves, in the order that its screen lists them, each with the name of one. */
export const MOVED_THINGS = {
  homes: 'home',
  jobs: 'job',
  documents: 'signed document',
  invoices: 'invoice',
  drafts: 'draft invoice',
  payments: 'payment',
  quotes: 'quote',
  emails: 'email',
  files: 'file',
  appliances: 'appliance',
  reminders: 'reminder',
} as const;

export type MovedThing = keyof typeof MOVED_THINGS;

/** What a merge does. A preview is a merge that was rolled back, so it has the same. */
export interface MergeOutcome<Row> {
  /** The one that stays and the one that goes, as they were. */
  kept: Row;
  gone: Row;
  /** The one that stays, afterwards. */
  merged: Row;
  moved: Partial<Record<MovedThing, number>>;
  /** The appliances that both had, each of which becomes one. */
  folded: string[];
  /** The jobs to come that would then be for the same work as another, which stay for the office to sort out. */
  bookedTwice: number[];
  /** Each field's value that did not last, from either of the two. */
  overruled: { field: string; side: 'kept' | 'gone' }[];
}

export interface PreviewRest<Row> {
  reply: z.ZodType;
  write(outcome: MergeOutcome<Row>): unknown;
  read(reply: unknown): MergeOutcome<Row>;
}

function previewRest<Row extends object>(record: RestRecord<Row>): PreviewRest<Row> {
  const spelt = <From, To>(outcome: MergeOutcome<From>, spell: (row: From) => To): MergeOutcome<To> => ({
    ...outcome,
    kept: spell(outcome.kept),
    gone: spell(outcome.gone),
    merged: spell(outcome.merged),
  });
  return {
    get reply() {
      return z.object({
        kept: record.reply,
        gone: record.reply,
        merged: record.reply,
        moved: z.record(z.string(), z.int()),
        folded: z.array(z.string()),
        bookedTwice: z.array(z.int()),
        overruled: z.array(z.object({ field: z.string(), side: z.enum(['kept', 'gone']) })),
      });
    },
    write: (outcome) => spelt(outcome, (row) => record.write(row)),
    read: (reply) => spelt(reply as MergeOutcome<unknown>, (row) => record.read(row)),
  };
}

export const customerPreviewRest = previewRest(customerRest);
export const accountPreviewRest = previewRest(restRecord(accountSchema));
