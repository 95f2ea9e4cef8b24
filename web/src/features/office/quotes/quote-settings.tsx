import { Button, Text, Textarea } from '@mantine/core';
import { billingFields } from '@pilotlight/sync-protocol/records/billing';
import { USUAL_WORDS, cancellationWords } from '@pilotlight/sync-protocol/rules/cancellation-wording';
import { firmSettingsRest } from '@pilotlight/sync-protocol/wire/office';
import type { FirmSettings } from '@pilotlight/sync-protocol/wire/office';
import type { ReactNode } from 'react';
import { updateFirm, useFirmSettings } from '../../../data/settings.ts';
import { Cell, Fields } from '../../../ui/form/fields.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { NumberInput } from '../../../ui/form/number-inputs.tsx';
import { useEditForm } from '../../../ui/form/office-form.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';

const WORDINGS = ['cancellationNotice', 'cancellationForm'] as const;

const worded = (firm: FirmSettings): FirmSettings => ({ ...firm, ...cancellationWords(firm) });

function QuoteSettingsForm({ firm }: { firm: FirmSettings }): ReactNode {
  const form = useEditForm<FirmSettings>({
    record: worded(firm),
    schema: billingFields,
    read: (reply) => worded(firmSettingsRest.read(reply)),
    async update(changes) {
      // The usual words are stored as none, so that they follow a release that improves them.
      const usual = WORDINGS.filter((name) => changes[name] === USUAL_WORDS[name]).map((name) => [name, '']);
      return worded(await updateFirm({ ...changes, ...Object.fromEntries(usual) }));
    },
    onSaved: () => notifyDone('Saved the settings'),
  });
  return (
    <Form form={form} submit="Save">
      <Fields>
        <Cell wide={5}>
          <NumberInput
            {...form.field('quoteValidDays')}
            onChange={(days) => form.set({ quoteValidDays: days ?? 0 })}
          />
        </Cell>
        {WORDINGS.map((name) => (
          <Cell key={name}>
            <Textarea {...form.field(name)} autosize minRows={4} maxRows={10} />
            {form.values[name] !== USUAL_WORDS[name] && (
              <Button
                variant="subtle"
                size="xs"
                mt={4}
                onClick={() => form.set({ [name]: USUAL_WORDS[name] })}
              >
                Go back to the usual {name === 'cancellationForm' ? 'form' : 'notice'}
              </Button>
            )}
          </Cell>
        ))}
      </Fields>
    </Form>
  );
}

export function QuoteSettings(): ReactNode {
  return (
    <Section title="Quotes">
      <Text size="sm" c="dimmed">
        A householder's quote ends with their right to cancel. The usual words have not been checked by a
        lawyer. A quote that has been sent keeps the words that it had.
      </Text>
      <Loaded query={useFirmSettings()}>{(firm) => <QuoteSettingsForm firm={firm} />}</Loaded>
    </Section>
  );
}
