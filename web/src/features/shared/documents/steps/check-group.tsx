import { Button, Group, Stack, Title } from '@mantine/core';
import { VERDICTS } from '@pilotlight/sync-protocol/paperwork/wording';
import type { Verdict } from '@pilotlight/sync-protocol/records/document-details';
import { IconChecks } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Choice } from '../../../../ui/form/choice.tsx';

interface CheckGroupProps<Name extends string> {
  title: string;
  checks: readonly (readonly [name: Name, label: string])[];
  verdicts: Record<Name, Verdict>;
  onChange: (verdicts: Partial<Record<Name, Verdict>>) => void;
}

/** Checks that one tap can pass together. That tap leaves alone any that has an answer. */
export function CheckGroup<Name extends string>({
  title,
  checks,
  verdicts,
  onChange,
}: CheckGroupProps<Name>): ReactNode {
  const give = (names: Name[], verdict: Verdict): void =>
    onChange(Object.fromEntries(names.map((name) => [name, verdict])) as Record<Name, Verdict>);
  const open = checks.map(([name]) => name).filter((name) => !verdicts[name]);
  return (
    <Stack gap="sm">
      {checks.length > 1 && (
        <Group justify="space-between" gap="xs">
          <Title order={4}>{title}</Title>
          <Button
            variant="light"
            leftSection={<IconChecks size={18} />}
            disabled={open.length === 0}
            onClick={() => give(open, 'pass')}
          >
            {open.length > 0 && open.length < checks.length ? 'The rest pass' : 'All pass'}
          </Button>
        </Group>
      )}
      {checks.map(([name, label]) => (
        <Choice<keyof typeof VERDICTS>
          key={name}
          label={label}
          options={VERDICTS}
          value={verdicts[name]}
          onChange={(verdict) => give([name], verdict)}
        />
      ))}
    </Stack>
  );
}
