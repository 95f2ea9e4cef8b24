import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Diary } from '@pilotlight/sync-protocol/rules/diary';
import { timesOf, WARNING_LABELS } from '@pilotlight/sync-protocol/rules/diary-wording';
import type { Move } from '@pilotlight/sync-protocol/wire/schedule';
import type { CSSProperties, ReactNode } from 'react';
import classes from './board.module.css';

interface OutlineProps {
  move: Move;
  day: Day;
  diary: Diary;
  style?: CSSProperties;
}

/** Where a dragged card will land, and what would be wrong with it there. It takes no room, so that rows stay put. */
export function Outline({ move, day, diary, style }: OutlineProps): ReactNode {
  const [warning] = diary.warnings({ ...move, id: move.id ?? undefined }, [day]);
  return (
    <div className={classes.outline} style={style} data-warned={warning}>
      <span>
        {timesOf(move, day)}
        {warning && ` · ${WARNING_LABELS[warning]}`}
      </span>
    </div>
  );
}
