import type { ReactNode } from 'react';
import { Reminders } from './reminders.tsx';
import { TodaysJobs } from './todays-jobs.tsx';
import classes from './today.module.css';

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
