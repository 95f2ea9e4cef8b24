import * as z from 'zod';
import { choice, day, uid } from '../records/fields.ts';
import { formatDay } from '../rules/days.ts';
import { jobStatusFrom } from '../rules/job-status.ts';
import { staysCancelled, wasPutOffSince } from '../rules/visit-taps.ts';
import { VISIT_STATUS_LABELS } from '../rules/visit-wording.ts';
import { defineOperation } from './definition.ts';
import { changeRow, findByUid } from './overlay.ts';

const status = choice(['booked', 'on-the-way', 'on-site', 'done', 'no-access', 'needs-return', 'cancelled']);

export const setVisitStatusOperation = defineOperation({
  name: 'set-visit-status',
  version: 1,
  args: z.object({ uid, workReportUid: uid, status, setOn: day, from: z.object({ status, dateStart: day }) }),
  // Finishing reads which appliances the job covered, so it waits for those.
  records: (args) => [args.uid, args.workReportUid],
  describe: (args) => ({
    title: 'Visit status',
    text: `${VISIT_STATUS_LABELS[args.status]}, ${formatDay(args.setOn)}`,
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
        dismissed: visit.dismissed && tap.status === visit.status,
      });
      const jobStatus = jobStatusFrom(changed.visits.filter((each) => each.workReportUid === workReportUid));
      return jobStatus
        ? changeRow(changed, 'workReports', { uid: workReportUid, status: jobStatus })
        : changed;
    },
  },
});
