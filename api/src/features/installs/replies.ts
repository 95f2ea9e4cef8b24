import type { DescribedAppliance } from '@pilotlight/sync-protocol/records/document-details';
import { engineerLabel } from '@pilotlight/sync-protocol/records/work-report';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { hasSerial, tickedOn } from '@pilotlight/sync-protocol/rules/covers';
import type { Covering } from '@pilotlight/sync-protocol/rules/covers';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { DAYS_TO_REGISTER, warrantyEndOn } from '@pilotlight/sync-protocol/rules/warranty';
import { installRest } from '@pilotlight/sync-protocol/wire/installs';
import type { ListedInstall } from '@pilotlight/sync-protocol/wire/installs';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import type { Db } from '../../store/database.ts';
import { applianceKind, customerKind, documentKind, userKind, workReportKind } from '../../store/records.ts';
import { findUpload } from '../../store/uploads.ts';
import { tickedIds } from '../appliances/queries.ts';
import { visitsOfJobs } from '../work-reports/queries.ts';
import type { Install } from './installs.ts';

export type InstallReply = Rest<ListedInstall>;

type Fitted = Pick<DescribedAppliance, 'type' | 'make' | 'model' | 'serialNumber'>;
type Particulars = Fitted & Pick<ListedInstall, 'warrantyEnd' | 'engineerName' | 'gasSafeCardNumber' | 'pdf'>;

function fromRecord(db: Db, documentId: number): Particulars {
  const { record, path, number } = documentKind.get(db, documentId);
  const { details, engineer, date } = record;
  if (details.kind !== 'commissioning-record') throw new Error(`${number} is not a commissioning record.`);
  return {
    ...details.appliance,
    warrantyEnd: warrantyEndOn(details, date),
    engineerName: engineer.name,
    gasSafeCardNumber: engineer.gasSafeCardNumber,
    pdf: findUpload(db, path) ?? null,
  };
}

/** Only an appliance that the job names or ticks. The home's newest may be the one that was taken out. */
function fittedOn(db: Db, job: WorkReport): Fitted {
  const { serialNumber } = job;
  const ticked = tickedIds(db, job.id);
  const appliances = applianceKind.of(db, [job.customerId]);
  const covering: Covering = { job, appliances, isTicked: ({ id }) => ticked.includes(id) };
  const named = appliances.find((each) => hasSerial(each, serialNumber));
  const chosen = tickedOn(covering).findLast((each) => !serialNumber || !each.serialNumber);
  const { type = '', make = '', model = '', ...fitted } = named ?? chosen ?? { serialNumber };
  return { type, make, model, serialNumber: fitted.serialNumber || serialNumber };
}

function fromJob(db: Db, job: WorkReport): Particulars {
  const fitters = visitsOfJobs(db, [job.id]).filter(({ status }) => status === 'done');
  const names = fitters.map(({ name }) => name);
  const cards = fitters.map(({ userId }) => userKind.get(db, userId).gasSafeCardNumber).filter(Boolean);
  return {
    ...fittedOn(db, job),
    warrantyEnd: null,
    engineerName: engineerLabel(job, names),
    gasSafeCardNumber: [...new Set(cards)].join(', '),
    pdf: null,
  };
}

export function installReply(db: Db, install: Install): InstallReply {
  const { documentId, workReportId } = install;
  const customer = customerKind.get(db, install.customerId);
  return installRest.write({
    ...install,
    ...(documentId ? fromRecord(db, documentId) : fromJob(db, workReportKind.get(db, workReportId ?? 0))),
    customerName: fullName(customer),
    address: oneLineAddress(customer),
    phone: customer.phone,
    email: customer.email,
    dueBy: addDays(install.date, DAYS_TO_REGISTER),
  });
}
