import { SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { partFields } from '@pilotlight/sync-protocol/records/part';
import type { Part, PartFields } from '@pilotlight/sync-protocol/records/part';
import { QUANTITY_PLACES } from '@pilotlight/sync-protocol/rules/quantities';
import { partRest } from '@pilotlight/sync-protocol/wire/office';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { addPart, updatePart } from '../../../data/inventory.ts';
import { FormDialog } from '../../../ui/form/form.tsx';
import { MoneyInput, NumberInput } from '../../../ui/form/number-inputs.tsx';
import { useAddForm, useEditForm } from '../../../ui/form/office-form.ts';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { notifyDone } from '../../../ui/notify.ts';

/** While it is being typed, the stock can be empty. */
type Typed<Fields> = Omit<Fields, 'stock'> & { stock: number | null };

const { stock } = partFields.shape;
const NEW_PART = partFields.extend({ stock: stock.nullable() });
const COUNTED_PART = partFields.extend({ stock: z.number('Enter how many there are, or 0').pipe(stock) });
const BUTTONS = { submit: 'Submit', cancel: 'Close' };

function withStock<Fields extends { stock?: number | null }>(fields: Fields): Fields & { stock: number } {
  return (fields.stock === null ? { ...fields, stock: 0 } : fields) as Fields & { stock: number };
}

function PartInputs({ form }: { form: Pick<OfficeForm<Typed<PartFields>>, 'field'> }): ReactNode {
  return (
    <>
      <TextInput {...form.field('part')} required data-autofocus />
      <SimpleGrid cols={2}>
        <TextInput {...form.field('partNumber')} />
        <MoneyInput {...form.field('pricePence')} />
        <NumberInput {...form.field('stock')} places={QUANTITY_PLACES} placeholder="0" />
        <NumberInput {...form.field('reorderLevel')} places={QUANTITY_PLACES} placeholder="None" />
      </SimpleGrid>
      <Textarea {...form.field('comments')} autosize minRows={2} maxRows={8} />
    </>
  );
}

export function AddPartDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useAddForm<Typed<PartFields>, Part>({
    schema: NEW_PART,
    add: (values, options) => addPart(withStock(values), options),
    amend: ({ id }, changes) => updatePart(id, withStock(changes)),
    onSaved({ part }) {
      notifyDone(`Added ${part}`);
      onClose();
    },
  });
  return (
    <FormDialog title="Add Inventory Item" form={form} onClose={onClose} {...BUTTONS}>
      <PartInputs form={form} />
    </FormDialog>
  );
}

interface EditProps {
  part: Part;
  onClose: () => void;
}

function usePartForm({ part, onClose }: EditProps, confirms?: 'stock'): OfficeForm<Typed<Part>> {
  return useEditForm<Typed<Part>>({
    record: part,
    schema: COUNTED_PART,
    confirms,
    update: (changes) => updatePart(part.id, withStock(changes)),
    read: (reply) => partRest.read(reply),
    onSaved(saved) {
      notifyDone(`Updated ${saved.part}`);
      onClose();
    },
  });
}

export function EditPartDialog(props: EditProps): ReactNode {
  const form = usePartForm(props);
  return (
    <FormDialog title="Edit Inventory Item" form={form} onClose={props.onClose} {...BUTTONS}>
      <PartInputs form={form} />
    </FormDialog>
  );
}

export function StockDialog(props: EditProps): ReactNode {
  const form = usePartForm(props, 'stock');
  return (
    <FormDialog title="Inventory Item" form={form} onClose={props.onClose} {...BUTTONS}>
      <Text fw={600} className="typed">
        {[props.part.part, props.part.partNumber].filter(Boolean).join(' · ')}
      </Text>
      <NumberInput
        {...form.field('stock')}
        places={QUANTITY_PLACES}
        description="How many there are now"
        data-autofocus
        onFocus={(event) => event.currentTarget.select()}
      />
    </FormDialog>
  );
}
