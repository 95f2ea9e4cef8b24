import { Combobox } from '@mantine/core';
import type { ReactNode } from 'react';

export const TYPING_PAUSE_MS = 200;
const NEAR_END_PX = 200;

interface SuggestionsProps {
  id?: string;
  label: string;
  onNearEnd?: () => void;
  children: ReactNode;
}

/** The scrolling options of a box that searches the server. */
export function Suggestions({ id, label, onNearEnd, children }: SuggestionsProps): ReactNode {
  return (
    <Combobox.Options
      id={id}
      aria-label={label}
      tabIndex={-1}
      mah={300}
      style={{ overflowY: 'auto', overflowWrap: 'anywhere' }}
      onScroll={({ currentTarget: list }) => {
        if (list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX) onNearEnd?.();
      }}
    >
      {children}
    </Combobox.Options>
  );
}
