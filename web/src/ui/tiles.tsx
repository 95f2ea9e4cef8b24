import { UnstyledButton } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './tiles.module.css';

export interface Tile {
  label: string;
  icon: Icon;
  onClick: () => void;
}

/** Buttons with the icon above the words, so that four fit across a phone. Longer words get more of the width. */
export function Tiles({ tiles }: { tiles: Tile[] }): ReactNode {
  return (
    <div className={classes.tiles}>
      {tiles.map(({ label, icon: Picture, onClick }) => (
        <UnstyledButton
          key={label}
          className={classes.tile}
          style={{ flexGrow: label.length }}
          onClick={onClick}
        >
          <Picture size={20} stroke={1.8} />
          {label}
        </UnstyledButton>
      ))}
    </div>
  );
}
