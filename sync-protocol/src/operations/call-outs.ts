import * as z from 'zod';
import { customerFields } from '../records/customer.ts';
import { day, flag, requiredText, text, uid } from '../records/fields.ts';
import type { WorkReport } from '../records/work-report.ts';
import { oneLineAddress } from '../rules/customer-wording.ts';
import type { Day } from '../rules/days.ts';
import { jobReference } from '../rules/job-reference.ts';
import { defineOperation } from './definition.ts';
import { addRow } from './overlay.ts';

const callOutV1 = z.object({
  workReportUid: uid,
  visitUid: uid,
  customerUid: uid,
  /** Otherwise it names one who was on the device. */
  isNewCustomer: flag,
  /** A known customer's come too, so that the job stands if they leave the device or are deleted. They change nobody. */
  customer: z.object({ lastName: requiredText, address: text, postcode: text, phone: text }),
  fault: text,
  loggedOn: day,
});

export type CallOut = z.infer<typeof callOutV1>;

export function callOutInWords({ customer, fault }: Pick<CallOut, 'customer' | 'fault'>): string {
  const caller = [customer.lastName, oneLineAddress(customer), customer.phone].filter(Boolean).join(', ');
  return [caller, fault].filter(Boolean).join('\n');
}

type CallOutJob = Pick<
  WorkReport,
  'uid' | 'typeOfWork' | 'workCarriedOut' | 'dateWorkCarriedOut' | 'dateWorkEnd' | 'status'
>;

/** The job that a call-out makes, on the device and on the server. */
export function jobOfCallOut({ workReportUid, fault }: CallOut, on: Day): CallOutJob {
  return {
    uid: workReportUid,
    typeOfWork: 'Repair',
    workCarriedOut: fault,
    dateWorkCarriedOut: on,
    dateWorkEnd: on,
    status: 'booked',
  };
}

/** Tidied alike on the device and the server, or its arrival would change a document that has just been signed. */
export function customerOfCallOut({ customer, customerUid }: CallOut): CallOut['customer'] & { uid: string } {
  return { ...customer, postcode: customerFields.shape.postcode.parse(customer.postcode), uid: customerUid };
}

export const logCallOutOperation = defineOperation({
  name: 'log-call-out',
  version: 1,
  args: callOutV1,
  records: (args) => [args.workReportUid],
  creates: (args) => (args.isNewCustomer ? [args.workReportUid, args.customerUid] : [args.workReportUid]),
  newCustomer: customerOfCallOut,
  describe: (args) => ({ title: `Call-out ${jobReference(args.workReportUid)}`, text: callOutInWords(args) }),
  overlay: {
    customer(pack, args, { authorId }) {
      const { workReportUid, visitUid, customerUid, loggedOn } = args;
      const withJob = addRow(pack, 'workReports', { ...jobOfCallOut(args, loggedOn), customerUid });
      const visit = { uid: visitUid, workReportUid, dateStart: loggedOn, dateEnd: loggedOn };
      return addRow(withJob, 'visits', { ...visit, userId: authorId, status: 'booked' });
    },
  },
});
