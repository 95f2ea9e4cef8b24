import type { TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { DoubtedInput } from './doubted-input.tsx';

export function EmailInput(props: TextInputProps & { value: string }): ReactNode {
  const emails = props.value.split(/[,;]/).map((email) => email.trim());
  const isDoubtful = emails.some((email) => email !== '' && !z.regexes.email.test(email));
  return (
    <DoubtedInput
      inputMode="email"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
      doubt={isDoubtful && 'This does not look like an email address.'}
    />
  );
}
