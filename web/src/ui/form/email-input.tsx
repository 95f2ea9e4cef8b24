import { TextInput } from '@mantine/core';
import type { TextInputProps } from '@mantine/core';
import { useState } from 'react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { afterPress } from './press.ts';

/** Warns of text that is no email address, once it has been typed. It never stops a save. */
export function EmailInput(props: TextInputProps & { value: string }): ReactNode {
  const [typing, setTyping] = useState(false);
  const email = props.value.trim();
  const doubtful = !typing && email !== '' && !z.regexes.email.test(email);
  return (
    <TextInput
      inputMode="email"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
      description={doubtful && 'This does not look like an email address.'}
      descriptionProps={{ role: 'status', c: 'var(--mantine-color-orange-light-color)' }}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      onInput={() => setTyping(true)}
      onBlur={() => afterPress(() => setTyping(false))}
    />
  );
}
