import { ActionIcon, Group, NavLink, Paper, Text, TextInput } from '@mantine/core';
import type { VisiblePart } from '@pilotlight/sync-protocol/records/part';
import { partLineFields } from '@pilotlight/sync-protocol/records/part-use';
import { parseNumber } from '@pilotlight/sync-protocol/rules/numbers';
import { roundQuantity } from '@pilotlight/sync-protocol/rules/quantities';
import { partSearch } from '@pilotlight/sync-protocol/rules/search';
import { IconCheck, IconMinus, IconPlus, IconSearch } from '@tabler/icons-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';

const MOST_SHOWN = 6;

/** What has been typed of a line. `partUid` is set while it stands for a part in the inventory. */
export interface TypedLine {
  part: string;
  partNumber: string;
  partUid: string | null;
  quantity: string;
}

const stockOf = ({ partNumber, stock }: VisiblePart): string =>
  [partNumber, `${stock} in stock`].filter(Boolean).join(' · ');

/** Zero unless it is a quantity that a line can have. */
export function readQuantity(typed: string): number {
  return partLineFields.shape.quantity.safeParse(parseNumber(typed)).data ?? 0;
}

function Quantity({ value, onChange }: { value: string; onChange: (value: string) => void }): ReactNode {
  const step = (by: number): void => {
    const next = String(roundQuantity(readQuantity(value) + by));
    if (readQuantity(next)) onChange(next);
  };
  // "0." is on its way to 0.5.
  const isWrong = !readQuantity(value) && !/^0?[.,]?0{0,2}$/.test(value);
  return (
    <Group gap={8} align="end" wrap="nowrap">
      <TextInput
        label="Quantity"
        size="lg"
        flex={1}
        inputMode="decimal"
        autoComplete="off"
        labelProps={{ fz: 'md' }}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
        error={isWrong && 'Type 0.001 to 9,999, with up to 3 decimals'}
        inputWrapperOrder={['label', 'error', 'input']}
      />
      <ActionIcon variant="default" size={50} w={64} aria-label="One fewer" onClick={() => step(-1)}>
        <IconMinus />
      </ActionIcon>
      <ActionIcon variant="default" size={50} w={64} aria-label="One more" onClick={() => step(1)}>
        <IconPlus />
      </ActionIcon>
    </Group>
  );
}

interface InputsProps {
  line: TypedLine;
  parts: VisiblePart[];
  onChange: (change: Partial<TypedLine>) => void;
}

export function PartInputs({ line, parts, onChange }: InputsProps): ReactNode {
  const picked = parts.find(({ uid }) => uid === line.partUid);
  const search = useMemo(() => partSearch(parts), [parts]);
  const found = picked || !line.part.trim() ? [] : search(line.part).slice(0, MOST_SHOWN);
  return (
    <>
      <TextInput
        ref={focus}
        data-autofocus
        label="Part"
        size="md"
        placeholder="Search the inventory, or type any part"
        autoComplete="off"
        leftSection={picked ? <IconCheck size={18} /> : <IconSearch size={18} />}
        value={line.part}
        onChange={({ currentTarget: { value } }) =>
          onChange({ part: value, partUid: null, ...(picked && { partNumber: '' }) })
        }
      />
      {found.length > 0 && (
        <Paper withBorder style={{ overflow: 'hidden' }}>
          {found.map((each) => (
            <NavLink
              key={each.uid}
              component="button"
              type="button"
              mih={52}
              label={
                <Text span fw={600} className="typed">
                  {each.part}
                </Text>
              }
              description={stockOf(each)}
              onClick={() => onChange({ part: each.part, partNumber: each.partNumber, partUid: each.uid })}
            />
          ))}
        </Paper>
      )}
      <Text component="output" size="sm" c="dimmed" className="typed">
        {picked
          ? `From the inventory: ${stockOf(picked)}`
          : line.part.trim() &&
            (found.length > 0
              ? 'Pick one, or save it as typed.'
              : 'Not in the inventory. It is saved as typed.')}
      </Text>
      {!picked && (
        <TextInput
          label="Part number"
          size="md"
          autoComplete="off"
          autoCapitalize="characters"
          value={line.partNumber}
          onChange={({ currentTarget: { value } }) => onChange({ partNumber: value })}
        />
      )}
      <Quantity value={line.quantity} onChange={(quantity) => onChange({ quantity })} />
    </>
  );
}

function focus(box: HTMLInputElement | null): void {
  box?.focus();
}
