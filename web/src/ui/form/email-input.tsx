import type { TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { DoubtedInput } from './doubted-input.tsx';

export function EmailInput(props: TextInputProps & { value: string }): ReactNode {
  const email = props.value.trim();
  return (
    <DoubtedInput
      inputMode="email"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
      doubt={email !== '' && !z.regexes.email.test(email) && 'This does not look like an email address.'}
    />
  );
}
