import { randomUUID } from 'node:crypto';
import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import { NOT_YET_SIGNED, newApplianceCheck } from '@pilotlight/sync-protocol/paperwork/prefill';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import type {
  ApplianceCheck,
  CommissioningRecord,
  Details,
  GasSafety,
  JobSheet,
  ServiceRecord,
  WarningNotice,
} from '@pilotlight/sync-protocol/records/document-details';
import { documentNumber } from '@pilotlight/sync-protocol/rules/document-number';
import { TODAY } from './open-firm.ts';
import type { Person } from './open-firm.ts';
import { operationBy, uploadAs } from './operations.ts';

const PARTIES = {
  address: '1 Mill Lane\nLS6 1AB',
  landlordName: 'Aire Lettings',
  landlordAddress: '9 Park Row\nLS1 5HD',
};
const BOILER = {
  type: 'Boiler',
  make: 'Aldwick',
  model: 'Compact 30',
  serialNumber: 'AC30-771204',
  location: 'Kitchen',
  flueType: 'Room sealed',
};

function recordOf<Kind extends Details>(details: Kind): DocumentRecord<Kind> {
  return {
    ...NOT_YET_SIGNED,
    date: TODAY,
    jobNumber: 1042,
    firm: {
      name: 'Kirkgate Heating',
      address: '4 Dock Street\nLeeds',
      phone: '07700 900100',
      email: 'office@example.com',
      gasSafeNumber: '512345',
    },
    engineer: { name: 'Łukasz Żółć', gasSafeCardNumber: '7654321' },
    customerName: 'Mrs Ada Ashworth',
    replaces: null,
    engineerSignature: {
      strokes: [
        [
          [40, 170],
          [120, 50],
          [190, 180],
          [420, 110],
        ],
      ],
      typed: '',
    },
    details,
  };
}

export function applianceCheck(change: Partial<ApplianceCheck> = {}): ApplianceCheck {
  return {
    ...newApplianceCheck({ ...BOILER, uid: randomUUID() }),
    inspected: 'yes',
    pressureMbar: '19.5',
    ventilation: 'pass',
    flueCondition: 'pass',
    maximumRate: { coPpm: '40', co2Percent: '8' },
    safeToUse: 'yes',
    ...change,
  };
}

export const gasSafetyRecord = (change: Partial<GasSafety> = {}) =>
  recordOf<GasSafety>({
    kind: 'gas-safety',
    ...PARTIES,
    deadline: null,
    appliances: [applianceCheck()],
    emergencyControl: 'pass',
    pipework: 'pass',
    tightness: 'pass',
    tightnessStartMbar: '20.5',
    tightnessEndMbar: '20.4',
    bonding: 'not-applicable',
    alarmsFitted: 'yes',
    alarmsWorking: 'yes',
    defects: '',
    remedialAction: '',
    remarks: '',
    confirmed: true,
    ...change,
  });

export const jobSheetRecord = (change: Partial<JobSheet> = {}) => ({
  ...recordOf<JobSheet>({
    kind: 'job-sheet',
    address: PARTIES.address,
    typeOfWork: 'Repair',
    workDone: 'Replaced the fan.',
    furtherWork: '',
    parts: [{ part: 'Fan assembly', partNumber: 'FA-1001', quantity: 1 }],
    photos: [],
    ...change,
  }),
  engineerSignature: NOT_YET_SIGNED.engineerSignature,
  signerName: 'Ada Ashworth',
  customerSignature: { strokes: [], typed: 'A Ashworth' },
});

export const warningNoticeRecord = (change: Partial<WarningNotice> = {}) => ({
  ...recordOf<WarningNotice>({
    kind: 'warning-notice',
    ...PARTIES,
    appliance: { ...BOILER, uid: null },
    defect: 'Fumes leak from the flue.',
    category: 'immediately-dangerous',
    permission: 'refused',
    actionTaken: 'Turned off and reported.',
    labelAttached: 'yes',
    emergencyReference: 'ESP-20771',
    ...change,
  }),
  whyUnsigned: 'The tenant would not sign',
});

/** A boiler as a record describes it. Give the uid of one of the customer's to make the record about that. */
export const boiler = (uid: string = randomUUID()): ServiceRecord['appliance'] => ({ ...BOILER, uid });

function testedBoiler(): Omit<ServiceRecord, 'kind'> {
  return {
    address: PARTIES.address,
    appliance: boiler(),
    pressureMbar: '19.5',
    heatInputKw: '',
    maximumRate: { coPpm: '40', co2Percent: '8' },
    minimumRate: { coPpm: '12', co2Percent: '8.6' },
    flueCondition: 'pass',
    inhibitorChecked: 'yes',
    parts: [],
    safeToUse: 'yes',
    defects: '',
    remedialAction: '',
    remarks: '',
  };
}

export const serviceRecord = (change: Partial<ServiceRecord> = {}) =>
  recordOf<ServiceRecord>({ kind: 'service-record', ...testedBoiler(), ...change });

export const commissioningRecord = (change: Partial<CommissioningRecord> = {}) => ({
  ...recordOf<CommissioningRecord>({
    kind: 'commissioning-record',
    ...testedBoiler(),
    controls: 'Programmable room thermostat',
    flushed: 'yes',
    cleaner: 'Clearflow C3',
    inhibitor: 'Clearflow P1',
    filterFitted: 'yes',
    flowC: '65',
    returnC: '48',
    isCombi: 'yes',
    coldInletC: '11',
    litresPerMinute: '12.3',
    condensateDrain: 'pass',
    controlsShown: 'yes',
    literatureLeft: 'yes',
    warrantyYears: '10',
    ...change,
  }),
  signerName: 'Ada Ashworth',
  customerSignature: { strokes: [], typed: 'A Ashworth' },
});

/** The server keeps a PDF's bytes and never reads past their first few. */
export const pdfFile = (text: string) => new File([`%PDF-1.7\n% ${text}\n%%EOF\n`], 'upload');

export interface Issuing {
  job: { uid: string };
  customer: { uid: string };
  record?: DocumentRecord;
  uid?: string;
  pdf?: File;
  resent?: boolean;
}

/** Sends a document as a phone would. */
export async function issueAs(
  author: Person,
  { job, customer, record = gasSafetyRecord(), uid = randomUUID(), pdf = pdfFile(uid), resent }: Issuing,
) {
  const args = { uid, workReportUid: job.uid, customerUid: customer.uid, record };
  const { name, version } = issueDocumentOperation;
  const operation = { ...operationBy(author, name, args), version, ...(resent && { resent }) };
  const [result] = (await uploadAs(author, operation, pdf)).body.results;
  return { ...result, uid, operation, pdf, number: documentNumber(record.details.kind, uid) };
}
