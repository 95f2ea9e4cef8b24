import * as z from 'zod';
import { choice, day, lengthMinutes, text, uid } from '../records/fields.ts';
import { formatDay } from '../rules/days.ts';
import { jobStatusFrom } from '../rules/job-status.ts';
import { returnInWords, returnNoteAfter } from '../rules/return-note.ts';
import { staysCancelled, wasPutOffSince } from '../rules/visit-taps.ts';
import { VISIT_STATUS_LABELS } from '../rules/visit-wording.ts';
import { defineOperation } from './definition.ts';
import { changeRow, findByUid } from './overlay.ts';

const status = choice(['booked', 'on-the-way', 'on-site', 'done', 'no-access', 'needs-return', 'cancelled']);

const tapV1 = z.object({
  uid,
  workReportUid: uid,
  status,
  setOn: day,
  from: z.object({ status, dateStart: day }),
});

/** It goes with Needs a return. */
const returnNote = z.object({
  returnReason: text,
  returnPart: text,
  returnMinutes: lengthMinutes.nullable(),
});

export const setVisitStatusOperation = defineOperation({
  name: 'set-visit-status',
  version: 2,
  args: tapV1.extend({ returnNote: returnNote.optional() }),
  // Finishing reads which appliances the job covered, so it waits for those.
  records: (args) => [args.uid, args.workReportUid],
  describe: (args) => ({
    title: 'Visit status',
    text: [
      `${VISIT_STATUS_LABELS[args.status]}, ${formatDay(args.setOn)}`,
      args.returnNote && returnInWords(args.returnNote),
    ]
      .filter(Boolean)
      .join('\n'),
  }),
  overlay: {
    customer(pack, { workReportUid, ...tap }, { authorId }) {
      const visit = findByUid(pack.visits, tap.uid);
      // One that has been handed over since the tap is a colleague's now.
      if (visit?.userId !== authorId) return pack;
      if (staysCancelled(visit, tap.status) || wasPutOffSince(visit, tap)) return pack;
      const changed = changeRow(pack, 'visits', {
        uid: tap.uid,
        status: tap.status,
        ...returnNoteAfter(visit, tap),
        dismissed: visit.dismissed && tap.status === visit.status,
      });
      const jobStatus = jobStatusFrom(changed.visits.filter((each) => each.workReportUid === workReportUid));
      return jobStatus
        ? changeRow(changed, 'workReports', { uid: workReportUid, status: jobStatus })
        : changed;
    },
  },
});

const setVisitStatusV1: typeof setVisitStatusOperation = {
  ...setVisitStatusOperation,
  version: 1,
  args: tapV1,
};

export const SET_VISIT_STATUS_VERSIONS = [setVisitStatusV1, setVisitStatusOperation];
