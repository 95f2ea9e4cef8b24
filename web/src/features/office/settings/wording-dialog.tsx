import { Button, Group, Input, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { sendingFields } from '@pilotlight/sync-protocol/records/message';
import type { MessageKind, Wording } from '@pilotlight/sync-protocol/records/message';
import { USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { updateFirm } from '../../../data/settings.ts';
import { FormDialog } from '../../../ui/form/form.tsx';
import { useOfficeForm } from '../../../ui/form/office-form.ts';
import { notifyDone } from '../../../ui/notify.ts';

interface WordingDialogProps {
  kind: MessageKind;
  wording: Wording;
  firm: FirmSettings;
  onClose: () => void;
}

export function WordingDialog({ kind, wording, firm, onClose }: WordingDialogProps): ReactNode {
  const { title, blanks, ...usual } = USUAL_WORDING[kind];
  const isUsual = ({ subject, text }: Wording): boolean => subject === usual.subject && text === usual.text;
  const form = useOfficeForm<FirmSettings['messageWording'][number], FirmSettings>({
    schema: sendingFields.shape.messageWording.element,
    initial: { kind, subject: wording.subject, text: wording.text },
    save(own) {
      const others = firm.messageWording.filter((other) => other.kind !== kind);
      return updateFirm({ version: firm.version, messageWording: isUsual(own) ? others : [...others, own] });
    },
    onSaved() {
      notifyDone('Saved the wording');
      onClose();
    },
  });
  const lastIn = useRef<keyof Wording>('text');

  function insert(blank: string): void {
    const part = lastIn.current;
    const box = form.getInputNode(part) as HTMLInputElement | HTMLTextAreaElement | null;
    if (!box) return;
    const [value, start, end] = [box.value, box.selectionStart ?? 0, box.selectionEnd ?? 0];
    flushSync(() => form.set({ [part]: value.slice(0, start) + blank + value.slice(end) }));
    box.focus();
    box.setSelectionRange(start + blank.length, start + blank.length);
  }

  return (
    <FormDialog title={`Wording: ${title}`} size={620} pinned form={form} submit="Save" onClose={onClose}>
      <TextInput {...form.field('subject')} onFocus={() => (lastIn.current = 'subject')} />
      <Textarea
        {...form.field('text')}
        onFocus={() => (lastIn.current = 'text')}
        autosize
        minRows={5}
        maxRows={12}
        data-autofocus
      />
      <Stack gap={4}>
        <Input.Label component="div">Put a blank where the cursor is</Input.Label>
        {Object.entries(blanks).map(([name, meaning]) => (
          <Group key={name} gap="0 8px">
            <Button size="xs" variant="light" miw="8.5rem" onClick={() => insert(`{${name}}`)}>
              {`{${name}}`}
            </Button>
            <Text size="sm" c="dimmed" flex="1 1 8rem">
              {meaning}
            </Text>
          </Group>
        ))}
      </Stack>
      {!isUsual(form.values) && (
        <Button variant="default" style={{ alignSelf: 'start' }} onClick={() => form.set(usual)}>
          Use the usual words
        </Button>
      )}
    </FormDialog>
  );
}
