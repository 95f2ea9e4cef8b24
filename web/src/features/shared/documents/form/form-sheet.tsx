import { ActionIcon, Button, Group, Progress, Stack, Text, Title } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { useStep } from '../../../../ui/action.ts';
import { unreadableInputIn } from '../../../../ui/form/parsed-input.tsx';
import { Sheet } from '../../../../ui/sheet.tsx';
import classes from './fields.module.css';

export interface Move {
  label: string;
  color?: string;
  run: () => void;
}

interface FormSheetProps {
  title: string;
  subtitle: string;
  /** It scrolls to the top when its `key` changes, or `attention` does. */
  step: { key: string; title: string; number: number; of: number };
  attention: string;
  onBack?: () => void;
  /** The last is the main one. While there are none, the form is still being read. */
  moves: Move[];
  busy: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** One step of a form, with the ways on from it under the thumb. */
export function FormSheet({
  step,
  attention,
  onBack,
  moves,
  busy,
  children,
  ...sheet
}: FormSheetProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const fields = useRef<HTMLDivElement>(null);
  const advance = useStep((move: Move) => {
    const unreadable = unreadableInputIn(fields.current);
    if (unreadable) unreadable.focus();
    else move.run();
  });
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('[role=dialog]')?.scrollTo(0, 0);
  }, [step.key, attention]);

  const footer = moves.length > 0 && (
    <div className={classes.moves}>
      {onBack && (
        <ActionIcon variant="default" aria-label="Back" disabled={busy} onClick={onBack}>
          <IconArrowLeft />
        </ActionIcon>
      )}
      {moves.map((move, index) => (
        <Button
          key={moves.length - index}
          size="lg"
          color={move.color}
          variant={move === moves.at(-1) ? 'filled' : 'default'}
          loading={busy && move === moves.at(-1)}
          aria-disabled={advance.busy || busy}
          onClick={() => busy || advance.run(move)}
        >
          {move.label}
        </Button>
      ))}
    </div>
  );
  return (
    <Sheet {...sheet} footer={footer}>
      <Stack gap={0}>
        <Group gap="sm" wrap="nowrap">
          <Progress size="xs" flex={1} value={(step.number / step.of) * 100} aria-label="Progress" />
          <Text size="sm" c="dimmed">
            Step {step.number} of {step.of}
          </Text>
        </Group>
        <Title order={3} fz="lg" ref={heading} tabIndex={-1} className="typed" style={{ outline: 0 }}>
          {step.title}
        </Title>
      </Stack>
      <Stack key={step.key} ref={fields} inert={busy} data-readings>
        {children}
      </Stack>
    </Sheet>
  );
}
