import { UnstyledButton, VisuallyHidden } from '@mantine/core';
import type { CSSProperties, ReactNode } from 'react';
import classes from './engineer-colour.module.css';

/** Each step of this angle lands in the widest gap that is left, however many engineers there are. */
const GOLDEN_ANGLE = 137.508;

/** A user's colour follows from their id alone, so it stays when others join or leave. Nobody is grey. */
function colourOf(userId: number | undefined): CSSProperties {
  const colour =
    userId === undefined ? { '--hue': 260, '--strength': 0.15 } : { '--hue': (userId * GOLDEN_ANGLE) % 360 };
  return colour as CSSProperties;
}

function initialsOf(name: string): string {
  const letters = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

export interface Engineer {
  id: number;
  name: string;
}

/** An engineer's initials on their colour, or a question mark for nobody. Say who it is in words nearby. */
export function Initials({ engineer }: { engineer?: Engineer }): ReactNode {
  return (
    <span className={classes.initials} style={colourOf(engineer?.id)} aria-hidden>
      {engineer ? initialsOf(engineer.name) : '?'}
    </span>
  );
}

interface ChipProps {
  userId: number | undefined;
  name: string;
  /** Says in words what `before` and `after` show in short. */
  details: string;
  before: ReactNode;
  after: ReactNode;
  onClick: () => void;
}

export function EngineerChip({ userId, name, details, before, after, onClick }: ChipProps): ReactNode {
  return (
    <UnstyledButton
      className={classes.chip}
      style={colourOf(userId)}
      title={`${name} · ${details}`}
      onClick={onClick}
    >
      <span className={classes.short} aria-hidden>
        {before}
      </span>
      <span className={classes.name}>{name}</span>
      <span className={classes.short} aria-hidden>
        {after}
      </span>
      <VisuallyHidden> · {details}</VisuallyHidden>
    </UnstyledButton>
  );
}
