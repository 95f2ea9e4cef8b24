import { invoiceFields } from '@pilotlight/sync-protocol/records/invoice';
import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { useMemo, useRef, useState } from 'react';
import { addDraft, readInvoice, updateDraft } from '../../../../data/invoices.ts';
import { useEditForm } from '../../../../ui/form/office-form.ts';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { addingOnce, problemOf } from '../../../../ui/form/saving.ts';
import { linesInBrief } from '../../../../ui/lines/lines.ts';
import { valuesOf } from './draft-values.ts';
import type { DraftValues } from './draft-values.ts';

export interface DraftOptions {
  /** Undefined until a new one is first saved. It may be live. */
  invoice: Invoice | undefined;
  /** What a new one starts from. */
  blank: DraftValues;
  chargesVat: boolean;
  onSaved: (invoice: Invoice) => void;
}

export interface Draft {
  form: OfficeForm<DraftValues>;
  /** Gives the draft as the server now has it, or null if the page is saying why not. */
  save: () => Promise<Invoice | null>;
  /** A failure that has a next step of its own, and so is not left to the form. */
  refusal: Error | null;
  refuse: (error: Error) => void;
}

export function useDraft({ invoice, blank, chargesVat, onSaved }: DraftOptions): Draft {
  const [addOnce] = useState(() => addingOnce<DraftValues, Invoice>(() => crypto.randomUUID()));
  const [refusal, refuse] = useState<Error | null>(null);
  const saved = useRef<Invoice>(null);
  const typed = useMemo(() => invoice && valuesOf(invoice), [invoice]);
  const form = useEditForm<DraftValues>({
    record: typed ?? blank,
    schema: invoiceFields,
    read: (reply) => valuesOf(readInvoice(reply)),
    show(name, { lines, pricesIncludeVat, accountId }) {
      if (name === 'accountId')
        return accountId === null ? 'Billed to the customer' : 'Billed to the account';
      return name === 'lines' ? linesInBrief(lines, { chargesVat, pricesIncludeVat }) : undefined;
    },
    async update(changes, values) {
      try {
        saved.current = await (invoice
          ? updateDraft(invoice.id, changes)
          : addOnce(values, { add: addDraft, amend: ({ id }, since) => updateDraft(id, since) }));
      } catch (error) {
        if (problemOf(error)?.code === 'already-invoiced') refuse(error as Error);
        throw error;
      }
      onSaved(saved.current);
      return valuesOf(saved.current);
    },
    onSaved: () => undefined,
  });
  const save = async (): Promise<Invoice | null> => {
    refuse(null);
    return (await form.save()) ? saved.current : null;
  };
  return { form, save, refusal, refuse };
}
