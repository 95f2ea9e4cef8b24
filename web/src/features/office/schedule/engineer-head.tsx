import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Engineer } from '@pilotlight/sync-protocol/rules/diary';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconBeach, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import classes from './board.module.css';

/** The start of a row: whose it is, and the keyboard's way to book in it. */
export function EngineerHead({
  engineer,
  day,
  children,
}: {
  engineer: Engineer;
  day: Day;
  children: ReactNode;
}): ReactNode {
  const { id, name, active } = engineer;
  const { pathname, search } = useLocation();
  const start = { engineer: id, date: day };
  return (
    <div className={classes.head}>
      <h3>{name}</h3>
      {children}
      {active && (
        <div className={classes.tools}>
          <Link
            to={screens.add('job', start)}
            aria-label={`Book a job for ${name}`}
            title="Book a job"
            draggable={false}
          >
            <IconPlus size={16} />
          </Link>
          <Link
            to={screens.add('timeOff', start)}
            state={{ backTo: pathname + search }}
            aria-label={`Add time off for ${name}`}
            title="Add time off"
            draggable={false}
          >
            <IconBeach size={16} />
          </Link>
        </div>
      )}
    </div>
  );
}
