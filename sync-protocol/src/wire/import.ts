import * as z from 'zod';
import { choice } from '../records/fields.ts';

export const IMPORT_KINDS = ['customers', 'jobs', 'inventory'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];
export const importKindSchema = choice(IMPORT_KINDS);

/** `row` is the number beside it in a spreadsheet. `column` is the file's own heading, or empty. */
export const importProblemSchema = z.object({ row: z.int(), column: z.string(), message: z.string() });

export const unassignedJobSchema = z.object({
  row: z.int(),
  date: z.iso.date(),
  customer: z.string(),
  /** The name in the file, which matched no user. */
  engineer: z.string(),
});

/** The optional members are there only when they have something to say. */
export const importResultSchema = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  ignoredColumns: z.array(z.string()),
  /** Rows left out because of their problems. */
  skipped: z.int().optional(),
  problems: z.array(importProblemSchema).optional(),
  moreProblems: z.int().optional(),
  /** Coming jobs that have no engineer. */
  unassigned: z.array(unassignedJobSchema).optional(),
  moreUnassigned: z.int().optional(),
  notes: z.array(z.string()).optional(),
  /** Says that the columns look like another kind's. Only a file that a person has mapped gets this far. */
  doubt: z.string().optional(),
  /** Customers whose service dates are behind their imported jobs. `POST /api/due/catchUp` brings them up to date. */
  datesBehind: z.int().optional(),
  /** In its place, when the command line was asked to do that too. */
  datesUpdated: z.int().optional(),
});

/** Why nothing was imported. */
export const importRefusalSchema = z.object({
  detail: z.string(),
  problems: z.array(importProblemSchema).optional(),
  moreProblems: z.int().optional(),
  /** There when the import could go on without those rows. */
  badRows: z.int().optional(),
});

export const importProgressSchema = z.object({
  phase: z.enum(['waiting', 'checking', 'saving']),
  rows: z.int(),
  /** How much of this phase is done, from 0 to 1. */
  fraction: z.number(),
});

/** For each column of the file in turn, the field that it fills, or null to ignore it. */
export const importMappingSchema = z.array(
  z.string().nullable(),
  'Must list a field or null for each column',
);

export const importPreviewSchema = z.object({
  sheet: z.string().nullable(),
  headingRow: z.int(),
  columns: z.array(z.string()),
  mapping: importMappingSchema,
  /** Why the detected mapping may be wrong altogether. */
  doubt: z.string().optional(),
  samples: z.array(z.object({ row: z.int(), cells: z.array(z.string()) })),
  /** `joins` marks a field that several columns can fill, such as an address. */
  fields: z.array(z.object({ name: z.string(), label: z.string(), joins: z.boolean() })),
});

export const importStateSchema = z.discriminatedUnion('step', [
  z.object({ step: z.literal('mapping') }),
  z.object({ step: z.literal('running'), dryRun: z.boolean(), progress: importProgressSchema }),
  z.object({ step: z.literal('checked'), result: importResultSchema }),
  z.object({ step: z.literal('imported'), result: importResultSchema }),
  z.object({ step: z.literal('refused'), refusal: importRefusalSchema }),
]);

/** A file that has been uploaded from Settings, and how far it has got. */
export const importDraftSchema = importPreviewSchema.extend({
  id: z.uuid(),
  kind: importKindSchema,
  fileName: z.string(),
  state: importStateSchema,
});

export type ImportProblem = z.infer<typeof importProblemSchema>;
export type UnassignedJob = z.infer<typeof unassignedJobSchema>;
export type ImportResult = z.infer<typeof importResultSchema>;
export type ImportRefusal = z.infer<typeof importRefusalSchema>;
export type ImportProgress = z.infer<typeof importProgressSchema>;
export type ImportMapping = z.infer<typeof importMappingSchema>;
export type ImportPreview = z.infer<typeof importPreviewSchema>;
export type ImportState = z.infer<typeof importStateSchema>;
export type ImportDraft = z.infer<typeof importDraftSchema>;
