import type { ReactNode } from 'react';
import { FoldButton } from '../../../ui/fold-button.tsx';
import classes from './doorstep.module.css';

interface DetailsButtonProps {
  of: 'customer' | 'job';
  open: boolean;
  onFold: (open: boolean) => void;
}

/** Unfolds a card's lesser fields from the end of its heading's line. */
export function DetailsButton({ of, ...fold }: DetailsButtonProps): ReactNode {
  return (
    <FoldButton
      {...fold}
      className={classes.details}
      px={8}
      aria-label={`${fold.open ? 'Hide' : 'Show'} ${of} details`}
    >
      Details
    </FoldButton>
  );
}
