import { Checkbox, Group, SimpleGrid } from '@mantine/core';
import { WEEKDAYS } from '@pilotlight/sync-protocol/rules/settings-wording';
import type { ListedUser } from '@pilotlight/sync-protocol/wire/office';
import type { ReactNode } from 'react';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { ParsedInput } from '../../../ui/form/parsed-input.tsx';
import { readTypedTime } from '../../../ui/form/typed-values.ts';

/** The days and hours that someone works. */
export function PatternFields({ form }: { form: OfficeForm<ListedUser> }): ReactNode {
  const { label, error, value } = form.field('workingDays');
  return (
    <>
      <Checkbox.Group
        label={label}
        description="Holiday counts these days, even if already taken"
        error={error}
        value={value.map(String)}
        onChange={(ticked) => form.set({ workingDays: ticked.map(Number).toSorted((a, b) => a - b) })}
      >
        <SimpleGrid cols={4} spacing="sm" verticalSpacing="lg" mt="sm">
          {WEEKDAYS.map((weekday) => (
            <Checkbox key={weekday.day} value={String(weekday.day)} label={weekday.label} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <Group gap={12} align="start" wrap="nowrap" grow>
        {(['workStart', 'workEnd'] as const).map((name) => (
          <ParsedInput<string>
            key={name}
            {...form.field(name)}
            inputMode="decimal"
            read={readTypedTime}
            show={String}
            isWhole={(text) => text.length === 5}
            advice="Enter a time such as 08:30 or 5pm"
          />
        ))}
      </Group>
    </>
  );
}
