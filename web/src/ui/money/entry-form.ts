import { useAddForm } from '../form/office-form.ts';
import type { OfficeForm } from '../form/office-form.ts';

type Options<Values extends object, Saved> = Omit<Parameters<typeof useAddForm<Values, Saved>>[0], 'amend'>;

const STANDS =
  'Your first try was recorded after all, as it was typed then, so nothing more has been. Close this and check it.';

/** A form for a payment or a credit note. These are never edited, so one whose reply was lost stands as it was sent. */
export function useEntryForm<Values extends object, Saved>(
  options: Options<Values, Saved>,
): OfficeForm<Values> {
  return useAddForm({ ...options, amend: () => Promise.reject(new Error(STANDS)) });
}
