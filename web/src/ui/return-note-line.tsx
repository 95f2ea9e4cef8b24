import { Text } from '@mantine/core';
import { returnInWords } from '@pilotlight/sync-protocol/rules/return-note';
import type { ReturnNote } from '@pilotlight/sync-protocol/rules/return-note';
import type { ReactNode } from 'react';

/** What an engineer said of a return, if anything. */
export function ReturnNoteLine({ note }: { note: ReturnNote }): ReactNode {
  const words = returnInWords(note);
  if (!words) return null;
  return (
    <Text size="sm" className="typed">
      <b>Return:</b> {words}
    </Text>
  );
}
