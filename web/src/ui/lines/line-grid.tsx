import { Button, Group, Stack, Text } from '@mantine/core';
import { MOST_LINES } from '@pilotlight/sync-protocol/records/line';
import type { PricedLine } from '@pilotlight/sync-protocol/records/line';
import { lineAmounts } from '@pilotlight/sync-protocol/rules/vat';
import type { Pricing } from '@pilotlight/sync-protocol/rules/vat';
import { IconPlus } from '@tabler/icons-react';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import { CELL_NAMES, LineRow } from './line-row.tsx';
import { FixedLine, LineFrame } from './line-table.tsx';
import { shownPence } from './lines.ts';
import type { GridLine } from './lines.ts';
import { PricePicker } from './price-picker.tsx';
import type { PriceList } from './price-picker.tsx';
import { useLines } from './use-lines.ts';
import type { LinesOptions } from './use-lines.ts';

interface LineGridProps<Name extends string, Line> extends Omit<LinesOptions<Name, Line>, 'most'> {
  pricing: Pricing;
  /** The firm's settings, whose price list it then offers. */
  prices?: PriceList;
  /** For the price list itself, which has no quantities or amounts. */
  pricesOnly?: boolean;
  most?: number;
  /** Shown under the rest, and not edited, as a deposit is. */
  fixed?: PricedLine[];
  /** Said above each run of lines that share it, such as their job. */
  headingOf?: (line: Line) => string | undefined;
}

/** Edits a list of lines in an office form. Put it inside that form's `Form`. */
export function LineGrid<Name extends string, Line extends GridLine>(
  props: LineGridProps<Name, Line>,
): ReactNode {
  const {
    form,
    name,
    newLine,
    pricing,
    prices,
    pricesOnly,
    most = MOST_LINES,
    fixed = [],
    headingOf,
  } = props;
  const grid = useRef<HTMLDivElement>(null);
  const { ids, actions, append, removed } = useLines(grid, { form, name, newLine, most });
  const lines = form.values[name];
  const headings = lines.map((line) => headingOf?.(line));
  const amountOf = (line: Line): number =>
    shownPence(lineAmounts({ quantity: 1, ...line }, pricing), pricing);
  const errorsAt = (at: number): object =>
    Object.fromEntries(CELL_NAMES.map((cell) => [cell, form.errors[`${name}.${at}.${cell}`]]));

  return (
    <Stack ref={grid} gap={10}>
      {lines.length + fixed.length > 0 && (
        <LineFrame pricing={pricing} pricesOnly={pricesOnly} editable>
          {lines.map((line, at) => (
            <LineRow
              key={ids[at]}
              id={ids[at] ?? ''}
              at={at}
              line={line}
              amountPence={pricesOnly ? undefined : amountOf(line)}
              heading={headings[at] === headings[at - 1] ? undefined : headings[at]}
              chargesVat={pricing.chargesVat}
              errors={errorsAt(at)}
              actions={actions}
            />
          ))}
          {fixed.map((line, at) => (
            <FixedLine key={at} line={line} pricing={pricing} />
          ))}
        </LineFrame>
      )}
      <Group gap="xs">
        {lines.length < most ? (
          <>
            <Button
              variant="default"
              leftSection={<IconPlus size={16} />}
              data-add-line
              onClick={() => append()}
            >
              {pricesOnly ? 'Add price' : 'Add line'}
            </Button>
            {prices && <PricePicker prices={prices} pricing={pricing} onPick={append} />}
          </>
        ) : (
          <Text size="sm">There is room for no more than {most} lines.</Text>
        )}
        {removed && lines.length < most && (
          <Button variant="subtle" onClick={removed.undo}>
            Put line {removed.at + 1} back
          </Button>
        )}
      </Group>
      <Text size="xs" c="dimmed" visibleFrom="sm">
        Enter adds a line. Shift+Enter breaks a description. Alt+↑ and Alt+↓ move a line.
      </Text>
    </Stack>
  );
}
