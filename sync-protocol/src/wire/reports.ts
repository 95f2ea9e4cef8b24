import * as z from 'zod';

export const REPORT_NAMES = ['money', 'jobs', 'hours', 'fixes', 'no-access', 'quotes', 'plans'] as const;
export type ReportName = (typeof REPORT_NAMES)[number];

export const GROUPINGS = ['month', 'engineer', 'kind', 'plan'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** By the names of the report's columns. Null means that it is not known, or is a share of nothing. */
const figuresSchema = z.record(z.string(), z.number().nullable());

const rowSchema = z.object({ label: z.string(), figures: figuresSchema });

export const reportSchema = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  total: figuresSchema,
  /** Only the groupings that the report has. Each adds up to the total. */
  by: z.partialRecord(z.enum(GROUPINGS), z.array(rowSchema)),
});

export type Figures = z.infer<typeof figuresSchema>;
export type ReportRow = z.infer<typeof rowSchema>;
export type Report = z.infer<typeof reportSchema>;
