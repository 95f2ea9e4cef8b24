import * as z from 'zod';
import { applianceInWords } from '../records/appliance.ts';
import { choice, day, flag, text, uid } from '../records/fields.ts';
import { defineOperation } from './definition.ts';
import type { OperationDefinition } from './definition.ts';
import { addRow, changeRow, findByUid } from './overlay.ts';

const applianceV1 = z.object({
  type: choice(['Boiler', 'Fire', 'Hob', 'Cooker', 'Water heater', 'Other']),
  make: text,
  model: text,
  serialNumber: text,
  location: text,
  flueType: choice(['', 'Room sealed', 'Open flue', 'Flueless']),
  installDate: day.nullable(),
  removed: flag,
});

/** An engineer names the job that took them there. The office needs none. */
const placed = { uid, customerUid: uid, workReportUid: uid.nullable() };

export const addApplianceOperation = defineOperation({
  name: 'add-appliance',
  version: 1,
  args: z.object({ ...placed, fields: applianceV1 }),
  records: (args) => [args.uid],
  describe: (args) => ({ title: 'Appliance', text: applianceInWords(args.fields) }),
  overlay: {
    customer: (pack, args) =>
      addRow(pack, 'appliances', { ...args.fields, uid: args.uid, customerUid: args.customerUid }),
  },
});

export const editApplianceOperation = defineOperation({
  name: 'edit-appliance',
  version: 1,
  /** `from` is the whole appliance, so that the office can still make it if a restore has lost it. */
  args: z.object({ ...placed, from: applianceV1, to: applianceV1.partial() }),
  records: (args) => [args.uid],
  describe: ({ from, to }) => ({ title: 'Corrected appliance', text: applianceInWords({ ...from, ...to }) }),
  overlay: {
    customer: (pack, args) => changeRow(pack, 'appliances', { ...args.to, uid: args.uid }),
  },
});

export const coverApplianceOperation = defineOperation({
  name: 'cover-appliance',
  version: 1,
  args: z.object({ uid, workReportUid: uid, covered: flag, name: text }),
  records: (args) => [args.uid, args.workReportUid],
  describe: ({ covered, name }) => ({ title: covered ? 'Worked on' : 'Not worked on', text: name }),
  overlay: {
    customer(pack, { uid: applianceUid, workReportUid, covered }) {
      const job = findByUid(pack.workReports, workReportUid);
      if (!job) return pack;
      const others = pack.coveredAppliances.filter(
        (row) => row.workReportUid !== workReportUid || row.applianceUid !== applianceUid,
      );
      const added = covered ? [{ workReportId: job.id, workReportUid, applianceUid }] : [];
      return { ...pack, coveredAppliances: [...others, ...added] };
    },
  },
});

export const APPLIANCE_OPERATIONS: OperationDefinition[] = [
  addApplianceOperation,
  editApplianceOperation,
  coverApplianceOperation,
];
