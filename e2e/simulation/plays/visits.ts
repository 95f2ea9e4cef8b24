import { setVisitStatusOperation } from '@pilotlight/sync-protocol/operations/visits';
import { aJob } from './on-a-job.ts';
import { play } from './play.ts';
import type { Play } from './play.ts';

const STATUSES = ['booked', 'on-the-way', 'on-site', 'done', 'no-access', 'needs-return'] as const;
const NOT_THERE_YET = ['booked', 'on-the-way'];

export const VISIT_PLAYS: Play[] = [
  play({
    definition: setVisitStatusOperation,
    invent(scene) {
      const job = aJob(scene);
      const visit = job?.pack.visits.find(
        (each) => each.workReportId === job.id && each.userId === scene.user.id,
      );
      if (!job || !visit) return undefined;
      const status = scene.dice.pick(STATUSES.filter((other) => other !== visit.status));
      return { uid: visit.uid, workReportUid: job.uid, status, setOn: scene.today, from: visit };
    },
    effects: ({ uid, status }) => [
      {
        table: 'visits',
        uid,
        values: { status },
        unless: NOT_THERE_YET.includes(status) ? { status: 'cancelled' } : undefined,
      },
    ],
    applies({ uid, setOn, from }, { rows }) {
      const visit = rows.byUid('visits', uid);
      const putOff = visit?.date_start !== from.dateStart && visit?.date_start > setOn;
      return visit !== undefined && !putOff;
    },
  }),
];
