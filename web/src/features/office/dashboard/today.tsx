import type { ReactNode } from 'react';
import { Reminders } from './reminders.tsx';
import { TodaysJobs } from './todays-jobs.tsx';
import classes from './today.module.css';

/** The part of the dashboard that is read from the device, and so needs no connection. */
export function Today(): ReactNode {
  return (
    <div className={classes.frame}>
      <div className={classes.today}>
        <TodaysJobs />
        <Reminders />
      </div>
    </div>
  );
}
