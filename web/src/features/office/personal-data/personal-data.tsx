import { Button, Group, Text } from '@mantine/core';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useForgetPreview } from '../../../data/personal-data.ts';
import { Section } from '../../../ui/section.tsx';
import { DownloadDialog } from './download-dialog.tsx';
import { ForgetDialog } from './forget-dialog.tsx';

interface Props {
  id: number;
  /** Says what the buttons are for. */
  children?: ReactNode;
  isForgotten?: boolean;
}

export function PersonalData({ id, isForgotten, children }: Props): ReactNode {
  const [open, setOpen] = useState<'download' | 'forget' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <Section title="Personal data">
      <Text size="sm" c="dimmed" className="typed">
        {children ?? 'For when they ask to see what you hold about them, or to have it erased.'}
      </Text>
      <Group gap="xs">
        <Button size="xs" variant="default" onClick={() => setOpen('download')}>
          Download their data
        </Button>
        {!isForgotten && (
          <Button size="xs" variant="default" onClick={() => setOpen('forget')}>
            Forget…
          </Button>
        )}
      </Group>
      {open === 'download' && <DownloadDialog id={id} onClose={close} />}
      {open === 'forget' && <ForgetDialog id={id} onClose={close} />}
    </Section>
  );
}

/** Shows nothing for an id that nobody had, or that leads to another customer. */
export function DeletedPersonalData({ id }: { id: number }): ReactNode {
  const preview = useForgetPreview(id).data;
  if (preview?.id !== id) return null;
  return (
    <PersonalData id={id}>
      {fullName(preview.name)} was deleted, but History still holds their details.
    </PersonalData>
  );
}
