import { SimpleGrid, Text } from '@mantine/core';
import type { SimpleGridProps } from '@mantine/core';
import { firmSettingsRest, settingsFields } from '@pilotlight/sync-protocol/wire/office';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import type { ReactNode } from 'react';
import { updateFirm, useFirmSettings } from '../../../data/settings.ts';
import { Form } from '../../../ui/form/form.tsx';
import { useEditForm } from '../../../ui/form/office-form.ts';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { lineInBrief } from '../../../ui/lines/line-wording.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';

export type Note = (values: FirmSettings) => ReactNode;

interface Layout {
  children: (form: OfficeForm<FirmSettings>) => ReactNode;
  cols?: SimpleGridProps['cols'];
  note?: Note;
}

const PAIRED = { base: 1, xs: 2 };

function FirmForm({ firm, children, cols = PAIRED, note }: Layout & { firm: FirmSettings }): ReactNode {
  const form = useEditForm<FirmSettings>({
    record: firm,
    schema: settingsFields,
    update: updateFirm,
    read: (reply) => firmSettingsRest.read(reply),
    show: (name, { priceList }) =>
      name === 'priceList'
        ? priceList.map((price) => `${price.description}: ${lineInBrief(price)}`).join('\n')
        : undefined,
    onSaved: () => notifyDone('Saved the settings'),
  });
  return (
    <Form form={form} submit="Save">
      <SimpleGrid cols={cols}>{children(form)}</SimpleGrid>
      {note?.(form.values)}
    </Form>
  );
}

/** Some of the firm's settings, with a Save button of their own. */
export function FirmSection({
  title,
  purpose,
  ...layout
}: Layout & { title: string; purpose: string }): ReactNode {
  return (
    <Section title={title}>
      <Text size="sm" c="dimmed">
        {purpose}
      </Text>
      <Loaded query={useFirmSettings()}>{(firm) => <FirmForm firm={firm} {...layout} />}</Loaded>
    </Section>
  );
}
