import { Button, Checkbox, Stack, Text } from '@mantine/core';
import { isEqual } from 'es-toolkit';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Cell } from '../form/fields.tsx';
import { repriced } from './lines.ts';
import type { GridLine } from './lines.ts';

interface Priced<Line> {
  pricesIncludeVat: boolean;
  lines: Line[];
}

interface PricingSwitchProps<Line> {
  values: Priced<Line>;
  onChange: (changes: Partial<Priced<Line>>) => void;
}

/**
 * For a firm that charges VAT. Someone who switches may have typed the prices the other way already, or may want the
 * total to stay. So what was typed is left alone, and converting it is one more click.
 */
export function PricingSwitch<Line extends GridLine>({
  values,
  onChange,
}: PricingSwitchProps<Line>): ReactNode {
  const { pricesIncludeVat, lines } = values;
  const [switched, setSwitched] = useState<Line[] | null>(null);
  const to = { chargesVat: true, pricesIncludeVat };
  const converted = isEqual(switched, lines)
    ? lines.map((line) => repriced(line, { ...to, pricesIncludeVat: !pricesIncludeVat }, to))
    : lines;
  return (
    <Stack gap={6} align="start" maw="22rem">
      <Cell>
        <Checkbox
          label="Prices include VAT"
          checked={pricesIncludeVat}
          onChange={() => {
            setSwitched(isEqual(switched, lines) ? null : lines);
            onChange({ pricesIncludeVat: !pricesIncludeVat });
          }}
        />
      </Cell>
      {!isEqual(converted, lines) && (
        <>
          <Text size="sm" c="var(--caution)" component="output">
            The prices are as they were typed, so what is charged has gone {pricesIncludeVat ? 'down' : 'up'}.
          </Text>
          <Button variant="default" size="xs" onClick={() => onChange({ lines: converted })}>
            {pricesIncludeVat ? 'Add VAT to each price' : 'Take VAT off each price'}
          </Button>
        </>
      )}
    </Stack>
  );
}
