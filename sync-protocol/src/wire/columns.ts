import * as z from 'zod';
import { customerFields } from '../records/customer.ts';
import { field, fieldsOf } from '../records/described.ts';
import type { Field } from '../records/described.ts';
import { rowId, text } from '../records/fields.ts';
import { partFields } from '../records/part.ts';
import { workReportFields, workReportSchema } from '../records/work-report.ts';

// The columns of the three lists. Their tables, filters, downloads, exports and imports all follow from these.

function withId(heading: string, shape: z.ZodRawShape): Field[] {
  return fieldsOf(z.object({ id: field(rowId, heading), ...shape }));
}

/** Puts the named fields first, in that order. The others follow as they were. */
export function inOrder(names: string[], fields: Field[]): Field[] {
  const place = ({ name }: Field): number => (names.includes(name) ? names.indexOf(name) : names.length);
  return fields.toSorted((a, b) => place(a) - place(b));
}

export const CUSTOMER_LIST_FIELDS = withId('Customer ID', customerFields.shape);
export const PART_LIST_FIELDS = withId('Part ID', partFields.shape);

/** Spreadsheets rely on where each released column is, so a new one comes after these. */
const RELEASED_REPORT_ORDER =
  `id title firstName lastName typeOfWork dateWorkCarriedOut dateWorkEnd boilerInstallDate
  timeSinceInstall workCarriedOut costOfWorkPence engineer invoiceNumber partsOnOrder whichPartOnOrder serialNumber
  comments customerId urgent engComments status covers address postcode`.split(/\s+/);

export const REPORT_LIST_FIELDS = inOrder(
  RELEASED_REPORT_ORDER,
  withId('WR ID', {
    ...workReportFields.shape,
    title: customerFields.shape.title,
    firstName: field(text, 'First name'),
    lastName: customerFields.shape.lastName,
    timeSinceInstall: field(text, 'Time Since Install'),
    // Several comments together can be longer than any one text.
    engComments: field(z.string(), 'Engineer Comments', { kind: 'prose' }),
    status: workReportSchema.shape.status,
    address: customerFields.shape.address,
    postcode: customerFields.shape.postcode,
  }),
);

export function without<Named extends { name: string }>(all: Named[], names: string[]): Named[] {
  return all.filter(({ name }) => !names.includes(name));
}
