import { ActionIcon, Button, Kbd } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { SearchDialog } from './search-dialog.tsx';
import classes from './search.module.css';

const EVEN_IN_FIELDS: string[] = [];

export function SearchBox(): ReactNode {
  const [opened, setOpened] = useState(false);
  const open = (): void => setOpened(true);
  useHotkeys([['mod+K', open]], EVEN_IN_FIELDS);
  const button = {
    onClick: open,
    'aria-haspopup': 'dialog',
    'aria-keyshortcuts': 'Control+K Meta+K',
  } as const;
  return (
    <>
      {useIsNarrow() ? (
        <ActionIcon {...button} variant="subtle" color="gray" size={44} aria-label="Search">
          <IconSearch size={22} stroke={1.8} />
        </ActionIcon>
      ) : (
        <Button
          {...button}
          variant="default"
          classNames={{ root: classes.box, label: classes.label }}
          leftSection={<IconSearch size={16} />}
          rightSection={
            <Kbd size="xs" aria-hidden>
              Ctrl K
            </Kbd>
          }
        >
          Search
        </Button>
      )}
      {opened && <SearchDialog onClose={() => setOpened(false)} />}
    </>
  );
}
