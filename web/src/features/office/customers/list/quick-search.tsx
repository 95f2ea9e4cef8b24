import { TextInput, Tooltip } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';

const PAUSE_MS = 200;

export function QuickSearch({
  value,
  onChange,
}: {
  value: string;
  onChange: (text: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const send = useDebouncedCallback((text: string) => {
    onChange(text);
    setTyped(null);
  }, PAUSE_MS);
  return (
    <Tooltip
      label="Searches name, phone, postcode, address and boiler serial number, separated by spaces. It also finds any appliance's serial number, or a document's number"
      events={{ hover: true, focus: true, touch: false }}
      position="right"
      multiline
      w={520}
      fz="xs"
    >
      <TextInput
        type="search"
        aria-label="Quick Search"
        placeholder="Quick Search"
        w={320}
        leftSection={<IconSearch size={16} />}
        value={typed ?? value}
        onChange={({ currentTarget }) => {
          setTyped(currentTarget.value);
          send(currentTarget.value);
        }}
        onBlur={() => send.flush()}
      />
    </Tooltip>
  );
}
