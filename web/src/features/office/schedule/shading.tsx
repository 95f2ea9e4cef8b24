import { WHOLE_DAY, without } from '@pilotlight/sync-protocol/rules/clock';
import type { Stretch } from '@pilotlight/sync-protocol/rules/clock';
import { stretchOff } from '@pilotlight/sync-protocol/rules/diary';
import type { EngineerDay } from '@pilotlight/sync-protocol/rules/diary';
import { lengthLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ReactNode } from 'react';
import { placeOn } from './axis.ts';
import classes from './shading.module.css';

/** The parts of a day in which they are at work. */
function atWork({ isWorked, hours, timeOff }: EngineerDay): Stretch[] {
  return isWorked ? without(hours, timeOff.map(stretchOff)) : [];
}

/** Such as "4h of 9h booked". */
export function HoursBooked({ of, short }: { of: EngineerDay; short?: boolean }): ReactNode {
  const minutes = atWork(of).reduce((sum, { from, to }) => sum + to - from, 0);
  if (minutes === 0 && of.bookedMinutes === 0) return null;
  const booked = lengthLabel(of.bookedMinutes);
  return (
    <span className={classes.hours} data-over={of.bookedMinutes > minutes || undefined}>
      {short || minutes === 0 ? `${booked} booked` : `${booked} of ${lengthLabel(minutes)}`}
    </span>
  );
}

/** Covers what is not working time, in an element that spans the axis. */
export function Shading({ of, axis }: { of: EngineerDay; axis: Stretch }): ReactNode {
  return without(WHOLE_DAY, atWork(of)).map((away) => (
    <span key={away.from} className={`${classes.shaded} ${classes.band}`} style={placeOn(axis, away)} />
  ));
}

/** The class of an element that is shaded all over, if nobody is at work in it. */
export function shadeIfAway(of: EngineerDay): string | undefined {
  return atWork(of).length === 0 ? classes.shaded : undefined;
}
