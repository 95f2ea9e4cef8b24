import { REPORT_LIST_FIELDS, without } from '@pilotlight/sync-protocol/wire/columns';
import { readTypeOfWork } from '../cells/choices.ts';
import { coversOfType, readCovers } from '../cells/covers.ts';
import { readId } from '../cells/numbers.ts';
import {
  COMMENT_HEADINGS,
  CUSTOMER_FIELDS,
  CUSTOMER_ID_HEADINGS,
  INSTALL_DATE_HEADINGS,
  SERIAL_HEADINGS,
} from './customer-fields.ts';
import { importFields } from './importer.ts';
import type { ImportField } from './importer.ts';

/** These only find the job's customer. A file of jobs never changes one. */
const NAMING = ['title', 'firstName', 'lastName', 'company', 'address', 'postcode'];

/** An export leaves out what is worked out from the rest. */
export const EXPORTED_JOB_FIELDS = without(REPORT_LIST_FIELDS, ['timeSinceInstall', 'status']);

export const JOB_FIELDS: ImportField[] = [
  ...importFields(without(EXPORTED_JOB_FIELDS, NAMING), {
    id: {
      headings: 'job id, job no, job ref, work report id, report id, report no, wr no, item id, id, ref',
      read: readId,
    },
    customerId: { headings: CUSTOMER_ID_HEADINGS, read: readId },
    typeOfWork: {
      headings: 'work type, job type, type of job, type, category',
      read: readTypeOfWork,
      implies: coversOfType,
    },
    dateWorkCarriedOut:
      'start date, date started, started, start, job date, work date, date of work, date of job, visit date, appointment date, date, ' +
      'service date, date of service, date serviced',
    dateWorkEnd:
      'end date, date ended, finish date, date finished, completion date, date completed, completed on, ended, finished, end',
    boilerInstallDate: INSTALL_DATE_HEADINGS,
    workCarriedOut:
      'work done, work, work description, description of work, job description, description, job details, details, job',
    engineer: {
      headings:
        'engineers, engineer name, eng, assigned to, technician, fitter, done by, engineer 1, engineer 2, second engineer',
      joiner: ', ',
    },
    costOfWorkPence:
      'cost, job cost, total cost, price, invoice amount, invoice total, total, amount, charge, value',
    invoiceNumber: 'invoice, inv no, invoice ref, inv',
    orderNumber: 'order no, order ref, works order, works order no, purchase order, po, po no, agent ref',
    urgent: 'emergency',
    partsOnOrder: 'awaiting parts',
    whichPartOnOrder: 'which parts on order, which parts, parts needed, parts required',
    serialNumber: SERIAL_HEADINGS,
    comments: `${COMMENT_HEADINGS}, office notes, job notes`,
    covers: { read: readCovers },
    engComments: 'engineer comment, engineer notes, eng notes',
  }),
  ...CUSTOMER_FIELDS.filter(({ name }) => NAMING.includes(name)),
];
