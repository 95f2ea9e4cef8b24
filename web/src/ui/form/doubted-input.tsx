import { TextInput } from '@mantine/core';
import type { TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { afterPress } from './press.ts';

/** The last box filled in is left only by saving, so a pause counts as having finished too. */
const PAUSE_MS = 1000;
const WARNING = { role: 'status', c: 'var(--mantine-color-orange-light-color)' };

/** Shows a doubt about the text in place of the description, once it has been typed. It never stops a save. */
export function DoubtedInput({
  doubt,
  description,
  ...props
}: TextInputProps & { doubt: string | false }): ReactNode {
  const [typing, setTyping] = useState(false);
  const finish = (): void => afterPress(() => setTyping(false));
  const finishAfterPause = useDebouncedCallback(finish, PAUSE_MS);
  const warning = !typing && doubt;
  return (
    <TextInput
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      {...props}
      description={warning || description}
      descriptionProps={warning ? WARNING : undefined}
      onInput={() => {
        setTyping(true);
        finishAfterPause();
      }}
      onBlur={finish}
    />
  );
}
