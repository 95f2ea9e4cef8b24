import { IconChevronRight } from '@tabler/icons-react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './link-card.module.css';

interface LinkCardProps {
  to: string;
  /** Buttons along its foot, which are no part of the link. */
  actions?: ReactNode;
  /** Stands out from the cards around it. It needs `actions`. */
  raised?: boolean;
  children: ReactNode;
}

/** A card that is one large link. */
export function LinkCard({ to, actions, raised, children }: LinkCardProps): ReactNode {
  const link = (
    <Link to={to} className={clsx(classes.link, !actions && classes.card, 'mantine-focus-auto')}>
      <div className={classes.content}>{children}</div>
      <IconChevronRight size={20} />
    </Link>
  );
  if (!actions) return link;
  return (
    <div className={classes.card} data-raised={raised || undefined}>
      {link}
      <div className={classes.actions}>{actions}</div>
    </div>
  );
}
