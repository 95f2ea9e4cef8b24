import { TextInput, Tooltip } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useIsNarrow } from '../narrow.ts';
import type { ListControl } from './list-view.ts';

const PAUSE_MS = 200;

interface SearchBoxProps {
  value: string;
  /** Called when the typing pauses. */
  onSearch: (text: string) => void;
  /** What it looks in. */
  hint: string;
}

export function SearchBox({ value, onSearch, hint }: SearchBoxProps): ReactNode {
  const narrow = useIsNarrow();
  const [typed, setTyped] = useState<string | null>(null);
  const send = useDebouncedCallback((text: string) => {
    onSearch(text);
    setTyped(null);
  }, PAUSE_MS);
  return (
    <Tooltip
      label={hint}
      disabled={narrow}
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
        enterKeyHint="search"
        autoComplete="off"
        w={narrow ? '100%' : 320}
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

/** Sets a list's `quicksearch` filter as it is typed. */
export function QuickSearch({
  list: { view, change },
  hint,
}: {
  list: ListControl;
  hint: string;
}): ReactNode {
  return (
    <SearchBox
      value={view.filters.quicksearch ?? ''}
      hint={hint}
      onSearch={(quicksearch) => change({ filters: { ...view.filters, quicksearch } })}
    />
  );
}
