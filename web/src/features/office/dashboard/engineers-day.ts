import { whyAway } from '@pilotlight/sync-protocol/rules/diary-wording';
import type { JobCard, ScheduledVisit } from '@pilotlight/sync-protocol/wire/schedule';
import type { Schedule } from '../../../data/schedule.ts';

export type CallVisit = Pick<
  ScheduledVisit,
  'slot' | 'durationMinutes' | 'status' | 'deliveredAt' | 'openedAt' | 'warnings'
>;

/** A job on one engineer's day. With no visit, it needs an engineer. */
export interface Call {
  key: string | number;
  job: Pick<JobCard, 'workReportId' | 'customerName' | 'lastName' | 'postcode' | 'typeOfWork' | 'urgent'>;
  visit?: CallVisit;
}

export interface Round {
  userId: number;
  name: string;
  hasLeft: boolean;
  /** Why they are away for some or all of the day, or nothing. */
  away: string;
  /** In order of arrival. */
  calls: Call[];
}

export interface EngineersDay {
  needEngineer: Call[];
  /** By name, with those who have nothing booked. */
  rounds: Round[];
}

export function scheduledDay({ engineers, diary, span, unassigned }: Schedule): EngineersDay {
  return {
    needEngineer: unassigned.map((job) => ({ key: job.workReportId, job })),
    rounds: engineers.map((engineer) => {
      const day = diary.dayOf(engineer, span.start);
      return {
        userId: engineer.id,
        name: engineer.name,
        hasLeft: !engineer.active,
        away: whyAway(day),
        calls: day.visits.map((visit) => ({ key: visit.id, job: visit, visit })),
      };
    }),
  };
}
