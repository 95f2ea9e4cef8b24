import { SET_VISIT_STATUS_VERSIONS } from '@pilotlight/sync-protocol/operations/visits';
import type { ReturnNote } from '@pilotlight/sync-protocol/rules/return-note';
import type { Row } from '../rows.ts';
import { aJob } from './on-a-job.ts';
import { play } from './play.ts';
import type { Play } from './play.ts';

const STATUSES = ['booked', 'on-the-way', 'on-site', 'done', 'no-access', 'needs-return'] as const;
export const NOT_THERE_YET = ['booked', 'on-the-way'];

export const isTap = ({ definition }: Play): boolean => definition.name === 'set-visit-status';

/** A note goes with Needs a return, and any other status clears it. A repeat without one leaves it. */
function noteColumns(status: string, note: ReturnNote | undefined): Row {
  if (status === 'needs-return' && !note) return {};
  const { returnReason = '', returnPart = '', returnMinutes = null } = note ?? {};
  return { return_reason: returnReason, return_part: returnPart, return_minutes: returnMinutes };
}

export const VISIT_PLAYS: Play[] = SET_VISIT_STATUS_VERSIONS.map((definition) =>
  play({
    definition,
    invent(scene) {
      const job = aJob(scene);
      const own = job?.pack.visits.filter(
        (each) => each.workReportUid === job.uid && each.userId === scene.user.id,
      );
      const visit = scene.choose(own ?? []);
      if (!job || !visit) return undefined;
      const status = scene.dice.pick(STATUSES.filter((other) => other !== visit.status));
      const note = {
        returnReason: scene.words,
        returnPart: 'Fan',
        returnMinutes: scene.dice.pick([null, 90]),
      };
      // Version 1 has no note, and its schema drops this.
      const returnNote = status === 'needs-return' && scene.dice.chance(0.8) ? note : undefined;
      return { uid: visit.uid, workReportUid: job.uid, status, setOn: scene.today, from: visit, returnNote };
    },
    // Once the visit is a colleague's, `handovers.ts` says what is expected in place of this.
    effects: ({ uid, status, returnNote }) => [
      {
        table: 'visits',
        uid,
        values: { status, ...noteColumns(status, returnNote) },
        unless: NOT_THERE_YET.includes(status) ? { status: 'cancelled' } : undefined,
      },
    ],
    applies({ uid, workReportUid, setOn, from }, { rows, authorId, idOf, handedOver }) {
      if (!idOf('work_reports', workReportUid)) return false;
      const held = rows.byUid('visits', uid);
      const visit = held?.user_id === authorId ? held : handedOver(uid);
      const putOff = visit?.date_start !== from.dateStart && visit?.date_start > setOn;
      return visit !== undefined && !putOff;
    },
  }),
);
