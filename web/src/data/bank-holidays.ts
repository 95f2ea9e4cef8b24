import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { bankHolidayRest } from '@pilotlight/sync-protocol/wire/holidays';
import type { BankHoliday } from '@pilotlight/sync-protocol/wire/holidays';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export function useBankHolidays({ start, end }: DaySpan): OfficeQuery<BankHoliday[]> {
  return useOfficeQuery(
    withParams('/api/bankHolidays', { dateStart: start, dateEnd: end }),
    (rows: unknown[]) => rows.map((row) => bankHolidayRest.read(row)),
    { keepPrevious: true },
  );
}

/** Adding a day again only renames it, so a repeat is harmless. */
export async function addBankHoliday(holiday: { date: Day | null; name: string }): Promise<BankHoliday> {
  return bankHolidayRest.read(await officeWrite('POST', '/api/bankHolidays', holiday));
}

export async function removeBankHoliday(date: Day): Promise<void> {
  await officeWrite('DELETE', `/api/bankHolidays/${date}`);
}
