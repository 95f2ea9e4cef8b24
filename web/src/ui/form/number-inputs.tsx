import { parseNumber } from '@pilotlight/sync-protocol/rules/numbers';
import type { ReactNode } from 'react';
import { ParsedInput } from './parsed-input.tsx';
import type { ValueInputProps } from './parsed-input.tsx';
import { readTypedPounds } from './typed-values.ts';

/** Shows pounds and holds pence. Empty is 0. */
export function MoneyInput(props: ValueInputProps<number>): ReactNode {
  return (
    <ParsedInput
      inputMode="decimal"
      leftSection="£"
      leftSectionPointerEvents="none"
      placeholder="0.00"
      {...props}
      read={(text) => (text === '' ? 0 : readTypedPounds(text))}
      show={(pence) => (pence === 0 ? '' : (pence / 100).toFixed(2))}
      advice="Enter pounds and pence, such as 85.50"
    />
  );
}

interface NumberInputProps extends ValueInputProps<number | null> {
  /** How many decimals it takes. None by default. */
  places?: number;
}

/** Empty is null. The form's schema says which numbers are in range. */
export function NumberInput({ places = 0, ...props }: NumberInputProps): ReactNode {
  return (
    <ParsedInput
      inputMode={places === 0 ? 'numeric' : 'decimal'}
      {...props}
      read={(text) => (text === '' ? null : (parseNumber(text, places) ?? undefined))}
      show={(number) => String(number ?? '')}
      advice={
        places === 0 ? 'Enter a whole number' : `Enter a number with up to ${places} decimals, such as 2.5`
      }
    />
  );
}
