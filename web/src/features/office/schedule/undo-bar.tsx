import { Button, CloseButton } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconAlertTriangle, IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Moves } from './use-moves.ts';
import classes from './undo-bar.module.css';

/** Says what the last move did. It is there while empty too, or a screen reader would not announce the first. */
export function UndoBar({ moves }: { moves: Moves }): ReactNode {
  const { undo, dismiss } = moves;
  const last = moves.last?.isDismissed ? undefined : moves.last;
  useHotkeys([['mod+Z', () => document.querySelector('[aria-modal=true]') ?? undo()]]);
  return (
    <div className={classes.bar} data-shown={last ? '' : undefined}>
      <output className="typed">
        {last?.words}
        {last?.warning && (
          <span className={classes.warning}>
            <IconAlertTriangle size={16} aria-hidden /> {last.warning}
          </span>
        )}
      </output>
      {last && (
        <>
          <Button
            variant="light"
            flex="none"
            leftSection={<IconArrowBackUp size={18} />}
            aria-keyshortcuts="Control+Z Meta+Z"
            onClick={undo}
          >
            Undo
          </Button>
          <CloseButton aria-label="Dismiss" onClick={dismiss} />
        </>
      )}
    </div>
  );
}
