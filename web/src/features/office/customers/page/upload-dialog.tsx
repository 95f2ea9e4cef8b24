import { FileInput, TextInput } from '@mantine/core';
import type { CustomerFile } from '@pilotlight/sync-protocol/records/upload';
import { formatBytes, LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { addCustomerFile, replaceCustomerFile } from '../../../../data/customer-belongings.ts';
import { FormDialog } from '../../../../ui/form/form.tsx';
import { useAddForm } from '../../../../ui/form/office-form.ts';
import type { FieldErrors } from '../../../../ui/form/office-form.ts';

interface Values {
  description: string;
  file: File | null;
}

const LIMIT = formatBytes(LIMITS.fileBytes);

function check({ file }: Values): FieldErrors<Values> {
  if (!file) return { file: 'Choose a file' };
  if (file.size === 0) return { file: 'This file is empty' };
  return file.size > LIMITS.fileBytes ? { file: `Must be at most ${LIMIT}` } : {};
}

export function UploadDialog({
  customerId,
  onClose,
}: {
  customerId: number;
  onClose: () => void;
}): ReactNode {
  const form = useAddForm<Values, CustomerFile>({
    initial: { description: '', file: null },
    labels: { description: 'Description', file: 'File' },
    check,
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
