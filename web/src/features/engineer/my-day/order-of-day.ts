import { HELD_DAYS_BACK } from '@pilotlight/sync-protocol/rules/access';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { UNDER_WAY, UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import type { JobVisit } from '../../../data/jobs.ts';

export interface OrderOfDay {
  next: JobVisit | undefined;
  later: JobVisit[];
  finished: JobVisit[];
}

export function isUnfinished({ visit }: JobVisit): boolean {
  return UNFINISHED.includes(visit.status);
}

/** Only those that the device is sure to hold, or what shows would depend on whom they had looked up. */
export function wasLeftUnfinished({ visit: { status, dateEnd } }: JobVisit, today: Day): boolean {
  const isRecent = dateEnd >= addDays(today, -HELD_DAYS_BACK);
  return dateEnd < today && (isRecent ? UNFINISHED : UNDER_WAY).includes(status);
}

/** Sorts out a day's visits, given in order of arrival. The one that is furthest on is next, whatever its time. */
export function orderOfDay(visits: JobVisit[]): OrderOfDay {
  const having = (status: string): JobVisit | undefined =>
    visits.find(({ visit }) => visit.status === status);
  const next = having('on-site') ?? having('on-the-way') ?? having('booked');
  return {
    next,
    later: visits.filter((each) => each !== next && isUnfinished(each)),
    finished: visits.filter((each) => !isUnfinished(each)),
  };
}
