import { SimpleGrid, Text, TextInput } from '@mantine/core';
import { nextNumbersSchema, SERIES_FIELDS } from '@pilotlight/sync-protocol/wire/numbers';
import type { NextNumbers } from '@pilotlight/sync-protocol/wire/numbers';
import type { ReactNode } from 'react';
import { updateNextNumbers, useNextNumbers } from '../../../data/numbers.ts';
import { Form, FormDialog } from '../../../ui/form/form.tsx';
import { useOfficeForm } from '../../../ui/form/office-form.ts';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { changesBetween } from '../../../ui/form/saving.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';

const AFTER_RESTORE =
  'The data has been restored. These are past every number that this server knows of. If a customer may hold a later ' +
  'one, look through what you have sent, and put in the number after it.';

/** It sends only what was changed, since a colleague's invoice may have moved the rest on. */
function useNumbersForm(numbers: NextNumbers, onSaved?: () => void): OfficeForm<NextNumbers> {
  return useOfficeForm({
    schema: nextNumbersSchema,
    initial: numbers,
    follows: () => true,
    sends: changesBetween,
    save: (values, form) =>
      updateNextNumbers({
        ...changesBetween(form.getInitialValues(), values),
        confirmed: !numbers.confirmed,
      }),
    onSaved() {
      notifyDone(numbers.confirmed ? 'Saved the numbers' : 'Confirmed the numbers');
      onSaved?.();
    },
  });
}

function NumberFields({ form }: { form: OfficeForm<NextNumbers> }): ReactNode {
  return Object.values(SERIES_FIELDS).map((name) => (
    <TextInput key={name} {...form.field(name)} spellCheck={false} />
  ));
}

function NumbersForm({ numbers }: { numbers: NextNumbers }): ReactNode {
  const form = useNumbersForm(numbers);
  return (
    <Form form={form} submit={numbers.confirmed ? 'Save' : 'Confirm'}>
      {!numbers.confirmed && <Text size="sm">{AFTER_RESTORE}</Text>}
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <NumberFields form={form} />
      </SimpleGrid>
    </Form>
  );
}

export function Numbers(): ReactNode {
  return (
    <Section title="Numbers">
      <Text size="sm" c="dimmed">
        Each counts up by one, and can start anywhere. A number that has been given is never given again.
      </Text>
      <Loaded query={useNextNumbers()}>{(numbers) => <NumbersForm numbers={numbers} />}</Loaded>
    </Section>
  );
}

export function ConfirmNumbersDialog({
  numbers,
  onClose,
}: {
  numbers: NextNumbers;
  onClose: () => void;
}): ReactNode {
  const form = useNumbersForm(numbers, onClose);
  return (
    <FormDialog title="Confirm the next numbers" form={form} submit="Confirm" onClose={onClose}>
      <Text size="sm">{AFTER_RESTORE}</Text>
      <NumberFields form={form} />
    </FormDialog>
  );
}
