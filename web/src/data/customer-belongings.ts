import type { Reminder, ReminderFields } from '@pilotlight/sync-protocol/records/reminder';
import type { CustomerFile } from '@pilotlight/sync-protocol/records/upload';
import { SETBACKS, UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { listedReportRest, visitRest } from '@pilotlight/sync-protocol/wire/listed';
import type { ListedReport, NamedVisit } from '@pilotlight/sync-protocol/wire/listed';
import { reminderRest } from '@pilotlight/sync-protocol/wire/office';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { customerFileRest } from '@pilotlight/sync-protocol/wire/uploads';
import { Failure, officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

interface NewFile {
  description: string;
  file: File | null;
}

/** Newest first. */
export function useCustomerReports(customerId: number): OfficeQuery<ListedReport[]> {
  return useOfficeQuery(`/api/items/prevWR/${customerId}`, (rows: unknown[]) =>
    rows.map((row) => listedReportRest.read(row)),
  );
}

/** The first few jobs that are neither done nor cancelled, latest first. */
export function useOpenJobs(customerId: number): OfficeQuery<{ rows: ListedReport[]; total: number }> {
  const status = [...UNFINISHED, ...SETBACKS].join();
  const params = {
    customer_id: customerId,
    status,
    pag: true,
    size: 10,
    sortBy: 'dateWorkCarriedOut',
    sortDesc: true,
  };
  return useOfficeQuery(withParams('/api/items/', params), ([rows, total]: [unknown[], number]) => ({
    rows: rows.map((row) => listedReportRest.read(row)),
    total,
  }));
}

export function useVisitsOf(jobId: number): OfficeQuery<NamedVisit[]> {
  return useOfficeQuery(`/api/appUsers/${jobId}`, (rows: unknown[]) =>
    rows.map((row) => visitRest.read(row)),
  );
}

/** Newest first. */
export function useCustomerFiles(customerId: number): OfficeQuery<CustomerFile[]> {
  return useOfficeQuery(`/api/CustomerFiles/?customer_id=${customerId}`, ([rows]: [unknown[]]) =>
    rows.map((row) => customerFileRest.read(row)).toReversed(),
  );
}

export async function addCustomerFile(
  customerId: number,
  { description, file }: NewFile,
  options: { idempotencyKey: string },
): Promise<CustomerFile> {
  const form = new FormData();
  form.set('description', description);
  if (file) form.set('image', file);
  const path = `/api/CustomerFiles/?customer_id=${customerId}`;
  return customerFileRest.read(await officeWrite('POST', path, form, options));
}

export async function deleteCustomerFile(id: number): Promise<void> {
  await officeWrite('DELETE', `/api/CustomerFiles/?id=${id}`);
}

/** A stored file cannot be changed, so another takes its place. It is safe to repeat after a lost reply. */
export async function replaceCustomerFile(old: CustomerFile, next: NewFile): Promise<CustomerFile> {
  const added = await addCustomerFile(old.customerId, next, { idempotencyKey: `in-place-of-${old.uid}` });
  await deleteCustomerFile(old.id).catch((error: unknown) => {
    if (!(error instanceof Failure && error.status === 404)) throw error;
  });
  return added;
}

/** The open ones, earliest first. */
export function useCustomerReminders(customerId: number): OfficeQuery<Reminder[]> {
  return useOfficeQuery(`/api/reminder/${customerId}`, (rows: unknown[]) =>
    rows.map((row) => reminderRest.read(row)),
  );
}

export async function addReminder(
  fields: Partial<ReminderFields>,
  options: { idempotencyKey: string },
): Promise<Reminder> {
  return reminderRest.read(await officeWrite('POST', '/api/reminder/', reminderRest.write(fields), options));
}

export async function updateReminder(id: number, changes: Partial<ReminderFields>): Promise<Reminder> {
  return reminderRest.read(await officeWrite('PUT', `/api/reminder/${id}`, reminderRest.write(changes)));
}
