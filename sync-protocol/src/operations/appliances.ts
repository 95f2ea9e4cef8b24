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

const applianceV2 = applianceV1.extend({ lastServiced: day.nullable() });

/** An engineer names the job that took them there. The office needs none. */
const placed = { uid, customerUid: uid, workReportUid: uid.nullable() };

type Placed = z.output<z.ZodObject<typeof placed>>;
type Described = z.output<typeof applianceV1> & Partial<z.output<typeof applianceV2>>;

type AddAppliance = OperationDefinition<Placed & { fields: Described }>;
/** `from` is the whole appliance, so that the office can still make it if a restore has lost it. */
type EditAppliance = OperationDefinition<Placed & { from: Described; to: Partial<Described> }>;

const addApplianceV1: AddAppliance = defineOperation({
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

export const addApplianceOperation: AddAppliance = {
  ...addApplianceV1,
  version: 2,
  args: z.object({ ...placed, fields: applianceV2 }),
};

const editApplianceV1: EditAppliance = defineOperation({
  name: 'edit-appliance',
  version: 1,
  args: z.object({ ...placed, from: applianceV1, to: applianceV1.partial() }),
  records: (args) => [args.uid],
  describe: ({ from, to }) => ({ title: 'Corrected appliance', text: applianceInWords({ ...from, ...to }) }),
  overlay: {
    customer: (pack, args) => changeRow(pack, 'appliances', { ...args.to, uid: args.uid }),
  },
});

export const editApplianceOperation: EditAppliance = {
  ...editApplianceV1,
  version: 2,
  args: z.object({ ...placed, from: applianceV2, to: applianceV2.partial() }),
};

export const ADD_APPLIANCE_VERSIONS = [addApplianceV1, addApplianceOperation];
export const EDIT_APPLIANCE_VERSIONS = [editApplianceV1, editApplianceOperation];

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
  ...ADD_APPLIANCE_VERSIONS,
  ...EDIT_APPLIANCE_VERSIONS,
  coverApplianceOperation,
];
