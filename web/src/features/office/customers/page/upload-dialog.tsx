import { FileInput, TextInput } from '@mantine/core';
import { text } from '@pilotlight/sync-protocol/records/fields';
import type { CustomerFile } from '@pilotlight/sync-protocol/records/upload';
import { formatBytes, LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { addCustomerFile, replaceCustomerFile } from '../../../../data/customer-belongings.ts';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { useAddForm } from '../../../../ui/form/office-form.ts';

const LIMIT = formatBytes(LIMITS.fileBytes);
const file = z
  .file('Choose a file')
  .min(1, 'This file is empty')
  .max(LIMITS.fileBytes, `Must be at most ${LIMIT}`);
const schema = z.object({ description: text, file });

export function UploadDialog({
  customerId,
  onClose,
}: {
  customerId: number;
  onClose: () => void;
}): ReactNode {
  const form = useAddForm<{ description: string; file: File | null }, CustomerFile>({
    schema,
    initial: { file: null },
    add: (values, options) => addCustomerFile(customerId, values, options),
    amend: (saved, _changes, values) => replaceCustomerFile(saved, values),
    onSaved: onClose,
  });
  return (
    <FormDialog title="Add a file" form={form} submit="Upload" onClose={onClose}>
      <TextInput {...form.field('description')} data-autofocus />
      <FileInput
        {...form.field('file')}
        withAsterisk
        placeholder={`Choose a file of up to ${LIMIT}`}
        leftSection={<IconPaperclip size={16} />}
        leftSectionPointerEvents="none"
      />
    </FormDialog>
  );
}
