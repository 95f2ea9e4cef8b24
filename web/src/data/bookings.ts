import { identity } from '@pilotlight/sync-protocol/records/fields';
import { visitFields } from '@pilotlight/sync-protocol/records/visit';
import type { Visit, VisitFields } from '@pilotlight/sync-protocol/records/visit';
import { bookingFields, workReportEdit } from '@pilotlight/sync-protocol/records/work-report';
import type { BookingFields, WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { visitRest, listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import { noteOwnChange } from './diary-watch.ts';
import type { Changed } from './diary-watch.ts';
import { officeGet, officeWrite } from './office.ts';
import { fetchJob } from './open-job.ts';

// The office's writes to jobs and their visits.

const bookingRest = restRecord(bookingFields);
const editRest = restRecord(workReportEdit.extend({ version: identity.version }));
const visitFieldsRest = restRecord(visitFields.extend({ version: identity.version }));

export const readWorkReport = (reply: unknown): WorkReport => listedReportRest.read(reply);
export const readVisit = (reply: unknown): Visit => visitRest.read(reply);

function keptOnDevice(reply: unknown): WorkReport {
  const report = readWorkReport(reply);
  // The job is saved whether or not this gets through, and opening it asks again.
  fetchJob(report.id).catch(() => {});
  return report;
}

/** A write that can take a visit out of the diary of the person who makes it. */
async function ownChange(changed: Changed, writing: Promise<unknown>): Promise<unknown> {
  const reply = await writing;
  // At worst they are told what they already know.
  noteOwnChange(changed).catch(() => {});
  return reply;
}

export async function addWorkReport(
  { customerId, ...fields }: Partial<BookingFields>,
  options: { idempotencyKey: string },
): Promise<WorkReport> {
  return keptOnDevice(
    await officeWrite('POST', `/api/items/${customerId}`, bookingRest.write(fields), options),
  );
}

export async function updateWorkReport(id: number, changes: Partial<WorkReport>): Promise<WorkReport> {
  return keptOnDevice(
    await ownChange({ jobId: id }, officeWrite('PUT', `/api/items/${id}`, editRest.write(changes))),
  );
}

export async function deleteWorkReport(id: number): Promise<void> {
  await ownChange({ jobId: id }, officeWrite('DELETE', `/api/items/${id}`));
}

/** Asking twice is harmless: the server keeps one visit for an engineer on the same dates. */
export async function assignEngineer(fields: Partial<VisitFields>): Promise<void> {
  await officeWrite('POST', '/api/appUsers/', visitFieldsRest.write(fields));
}

export async function updateVisit(
  id: number,
  changes: Partial<VisitFields> & { version: number },
): Promise<Visit> {
  return readVisit(
    await ownChange(
      { visitId: id },
      officeWrite(
        'PUT',
        `/api/appUsers/${id}?withJob=${'dateStart' in changes}`,
        visitFieldsRest.write(changes),
      ),
    ),
  );
}

export async function removeVisit(id: number): Promise<void> {
  await ownChange({ visitId: id }, officeWrite('DELETE', `/api/appUsers/${id}`));
}

/** Gives a job that has only just been booked to another engineer, or to nobody. */
export async function rebook(
  workReportId: number,
  { userId, slot, durationMinutes }: BookingFields,
): Promise<void> {
  const visits = ((await officeGet(`/api/appUsers/${workReportId}`)) as unknown[]).map(readVisit);
  for (const visit of visits) if (visit.userId !== userId) await removeVisit(visit.id);
  if (userId) await assignEngineer({ workReportId, userId, slot, durationMinutes });
}
