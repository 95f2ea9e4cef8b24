import {
  ADD_APPLIANCE_VERSIONS,
  coverApplianceOperation,
  EDIT_APPLIANCE_VERSIONS,
} from '@pilotlight/sync-protocol/operations/appliances';
import { addAppliance, coverAppliance, updateAppliance } from '../features/appliances/commands.ts';
import { foldLateAppliance } from '../features/merging/fold-appliances.ts';
import { noteClashes } from '../store/notices.ts';
import { applianceKind, customerKind, workReportKind } from '../store/records.ts';
import type { Write } from '../store/write.ts';
import { handler } from './handler.ts';
import type { Handler } from './handler.ts';

function onJob({ db }: Write, uid: string | null): { workReportId?: number } {
  return uid === null ? {} : { workReportId: workReportKind.getByUid(db, uid).id };
}

export const APPLIANCE_HANDLERS: Handler[] = [
  ...ADD_APPLIANCE_VERSIONS.map((definition) =>
    handler({
      definition,
      apply(write, { uid, customerUid, workReportUid, fields }) {
        const job = onJob(write, workReportUid);
        const customerId = customerKind.getByUid(write.db, customerUid).id;
        const added = { lastServiced: null, ...fields, uid, customerId };
        if (!foldLateAppliance(write, added, job)) addAppliance(write, added, job);
      },
    }),
  ),
  ...EDIT_APPLIANCE_VERSIONS.map((definition) =>
    handler({
      definition,
      apply(write, { uid, workReportUid, from, to }) {
        const row = applianceKind.getByUid(write.db, uid);
        updateAppliance(write, row.id, to, onJob(write, workReportUid));
        noteClashes(write, applianceKind, { row, from, to });
      },
      attach(write, args, { job }) {
        const { uid, from, to } = args;
        if (applianceKind.findByUid(write.db, uid)) this.apply(write, args, undefined);
        else
          addAppliance(write, { ...from, ...to, uid, customerId: job.customerId }, { workReportId: job.id });
      },
    }),
  ),
  handler({
    definition: coverApplianceOperation,
    apply(write, { uid, workReportUid, covered }) {
      const workReportId = workReportKind.getByUid(write.db, workReportUid).id;
      coverAppliance(write, { workReportId, applianceId: applianceKind.getByUid(write.db, uid).id, covered });
    },
  }),
];
