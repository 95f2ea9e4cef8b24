import { parseNumber } from '@pilotlight/sync-protocol/rules/numbers';
import type { ReactNode } from 'react';
import { ParsedInput } from './parsed-input.tsx';
import type { ParsedInputProps, ValueInputProps } from './parsed-input.tsx';
import { readTypedPounds } from './typed-values.ts';

const POUNDS = {
  inputMode: 'decimal',
  leftSection: '£',
  leftSectionPointerEvents: 'none',
  advice: 'Enter pounds and pence, such as 85.50',
} as const;

/** Shows pounds and holds pence. Empty is 0. */
export function MoneyInput(props: ValueInputProps<number>): ReactNode {
  return (
    <ParsedInput
      {...POUNDS}
      placeholder="0.00"
      {...props}
      read={(text) => (text === '' ? 0 : readTypedPounds(text))}
      show={(pence) => (pence === 0 ? '' : (pence / 100).toFixed(2))}
    />
  );
}

/** For a filter, which holds pounds, and where empty is not 0. */
export function PoundsInput(props: ValueInputProps<number | null>): ReactNode {
  const read = (text: string): number | undefined => {
    const pence = readTypedPounds(text);
    return pence && pence / 100;
  };
  return (
    <ParsedInput
      {...POUNDS}
      {...props}
      read={(text) => (text === '' ? null : read(text))}
      show={(pounds) => pounds?.toFixed(2) ?? ''}
    />
  );
}

interface NumberInputProps
  extends ValueInputProps<number | null>, Pick<ParsedInputProps<unknown>, 'isWhole'> {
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
