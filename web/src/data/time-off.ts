import type { TimeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { timeOffRest } from '@pilotlight/sync-protocol/wire/holidays';
import type { ClashesReply, ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export const readTimeOff = (reply: unknown): ListedTimeOff => timeOffRest.read(reply);

/** What a user already has in a span of days. With no user, or an end before the start, nothing is asked. */
export function useClashes(userId: number | null, { start, end }: DaySpan): OfficeQuery<ClashesReply> {
  return useOfficeQuery(
    withParams('/api/holidayEvents/clashes', { appuser_id: userId, dateStart: start, dateEnd: end }),
    (reply: ClashesReply) => reply,
    { enabled: userId !== null && start <= end },
  );
}

/** In every year. */
export function useTimeOffOf(userId: number): OfficeQuery<ListedTimeOff[]> {
  return useOfficeQuery(`/api/holidayEvents/perID/${userId}`, (rows: unknown[]) => rows.map(readTimeOff));
}

/** Days of holiday in the holiday year that starts in `year`. With no year, nothing is asked. */
export function useHolidayDaysIn(userId: number, year: number | undefined): OfficeQuery<number> {
  return useOfficeQuery(
    withParams(`/api/holidayEvents/counts/${userId}`, { year }),
    ({ holidayDays }: { holidayDays: number }) => holidayDays,
    { enabled: year !== undefined },
  );
}

export async function addTimeOff(
  fields: TimeOffFields,
  options: { idempotencyKey: string },
): Promise<ListedTimeOff> {
  return timeOffRest.read(
    await officeWrite('POST', '/api/holidayEvents', timeOffRest.write(fields), options),
  );
}

export async function updateTimeOff(id: number, changes: Partial<ListedTimeOff>): Promise<ListedTimeOff> {
  return timeOffRest.read(await officeWrite('PUT', `/api/holidayEvents/${id}`, timeOffRest.write(changes)));
}

export async function deleteTimeOff(id: number): Promise<void> {
  await officeWrite('DELETE', `/api/holidayEvents/${id}`);
}
