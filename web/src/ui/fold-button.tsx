import { Button } from '@mantine/core';
import type { ButtonProps, ElementProps } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface FoldButtonProps extends ButtonProps, ElementProps<'button', keyof ButtonProps> {
  open: boolean;
  onFold: (open: boolean) => void;
}

/** Shows and hides what comes after it. */
export function FoldButton({ open, onFold, ...button }: FoldButtonProps): ReactNode {
  return (
    <Button
      variant="subtle"
      color="gray"
      fw={500}
      aria-expanded={open}
      rightSection={open ? <IconChevronUp size={18} /> : <IconChevronDown size={18} />}
      onClick={() => onFold(!open)}
      {...button}
    />
  );
}
