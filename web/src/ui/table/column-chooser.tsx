import { Button, Checkbox, Group, Popover, Text } from '@mantine/core';
import { parseNumber } from '@pilotlight/sync-protocol/rules/numbers';
import { IconColumns3 } from '@tabler/icons-react';
import { clamp } from 'es-toolkit';
import type { ReactNode } from 'react';
import { NumberInput } from '../form/number-inputs.tsx';
import { COLUMN_WIDTH_PX } from './layout.ts';
import type { Layout } from './layout.ts';

interface ColumnChooserProps<Row> {
  layout: Layout<Row>;
  leftOut?: string;
}

/** The library's own menu opens only by a right click, and its handles need a mouse and stop at 50 px. */
export function ColumnChooser<Row>({ layout, leftOut }: ColumnChooserProps<Row>): ReactNode {
  const { effectiveColumns, columnsToggle, setColumnsToggle, setColumnWidth } = layout;
  const { least, most } = COLUMN_WIDTH_PX;
  const columns = effectiveColumns.filter(({ accessor }) => accessor !== leftOut);
  const hiddenCount = columns.filter(({ hidden }) => hidden).length;
  const show = (name: unknown, toggled: boolean): void =>
    setColumnsToggle(columnsToggle.map((other) => (other.accessor === name ? { ...other, toggled } : other)));
  return (
    <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" leftSection={<IconColumns3 size={18} stroke={1.7} />}>
          Columns{hiddenCount > 0 && ` (${hiddenCount} hidden)`}
        </Button>
      </Popover.Target>
      <Popover.Dropdown mah="min(70dvh, 560px)" style={{ overflowY: 'auto' }}>
        <Group justify="space-between" c="dimmed" mb={4}>
          <Text size="xs">Show</Text>
          <Text size="xs">Width</Text>
        </Group>
        {columns.map(({ accessor, title, hidden, width }) => (
          <Group key={String(accessor)} justify="space-between" wrap="nowrap" py={2}>
            <Checkbox
              label={title}
              checked={!hidden}
              disabled={!hidden && hiddenCount === columns.length - 1}
              onChange={(event) => show(accessor, event.currentTarget.checked)}
            />
            <NumberInput
              aria-label={`Width of ${title as string}`}
              size="xs"
              w={60}
              isWhole={(text) => (parseNumber(text) ?? 0) >= least}
              value={Math.min(parseInt(String(width)), most)}
              onChange={(px) =>
                px !== null && setColumnWidth(String(accessor), `${clamp(px, least, most)}px`)
              }
            />
          </Group>
        ))}
      </Popover.Dropdown>
    </Popover>
  );
}
