import * as z from 'zod';
import { day, identity, rowId } from './fields.ts';

/** A gas check deadline that the office gave a customer, kept so that it can stand again when a record is voided. */
export const officeDeadlineSchema = z.object({
  ...identity,
  customerId: rowId,
  gasCheckDue: day.nullable(),
  /** How many of the customer's gas safety records had arrived by then. */
  recordsBefore: z.int(),
});

export type OfficeDeadline = Pick<z.infer<typeof officeDeadlineSchema>, 'gasCheckDue' | 'recordsBefore'>;
