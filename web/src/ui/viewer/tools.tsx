import { ActionIcon, Group } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './viewer.module.css';

interface ToolProps {
  label: string;
  icon: Icon;
  onClick: () => void;
  variant?: 'subtle' | 'default';
  disabled?: boolean;
}

export function Tool({ label, icon: Picture, variant = 'subtle', ...rest }: ToolProps): ReactNode {
  return (
    <ActionIcon variant={variant} color="gray" size="var(--tool-size)" aria-label={label} {...rest}>
      <Picture />
    </ActionIcon>
  );
}

interface ToolsProps {
  onZoomIn: () => void;
  onZoomOut: () => void;
  /** They go between the two zoom buttons. */
  children?: ReactNode;
  last?: ReactNode;
}

export function Tools({ onZoomIn, onZoomOut, children, last }: ToolsProps): ReactNode {
  return (
    <Group className={classes.tools} justify="center">
      <Tool label="Zoom out" icon={IconZoomOut} onClick={onZoomOut} />
      {children}
      <Tool label="Zoom in" icon={IconZoomIn} onClick={onZoomIn} />
      {last}
    </Group>
  );
}
