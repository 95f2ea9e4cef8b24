import { pickFields } from '@pilotlight/sync-protocol/records/described';
import { firmSchema } from '@pilotlight/sync-protocol/records/firm';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import type { SharedPacks } from '@pilotlight/sync-protocol/wire/packs';
import { bankHolidaysIn } from '../features/holidays/bank-holidays.ts';
import { timeOffOf } from '../features/holidays/queries.ts';
import { openReminders } from '../features/reminders/queries.ts';
import { listColleagues } from '../features/users/queries.ts';
import { firmKind, userKind } from '../store/records.ts';
import type { Topic } from '../store/stamps.ts';
import { FIRM_ID } from '../store/tables/firm.ts';
import { findUpload } from '../store/uploads.ts';
import type { Reader } from '../store/write.ts';
import type { Series } from './pieces/cut.ts';
import { PART_SERIES, partsInRuns, REMINDER_SERIES } from './pieces/shared-series.ts';

export type SharedPack = {
  [Key in keyof SharedPacks]: {
    key: Key;
    topics: [Topic, ...Topic[]];
    read: (reader: Reader) => SharedPacks[Key];
    /** How to cut it, if it can grow long. */
    series?: Series;
    /** Reads a list that may be too long to hold in memory at once. */
    runs?: (reader: Reader) => Iterable<unknown[]>;
  };
}[keyof SharedPacks];

function readSettings({ db }: Reader): SharedPacks['settings'] {
  const firm = firmKind.get(db, FIRM_ID);
  return { firm: pickFields(firmSchema, firm), logo: findUpload(db, firm.logoPath ?? '') ?? null };
}

function readOwn({ db, actor }: Reader): SharedPacks['own'] {
  const { holidayAllowanceDays, gasSafeCardNumber, workingDays } = userKind.get(db, actor.id);
  const timeOff = timeOffOf(db, actor.id);
  const bankHolidays = timeOff.flatMap(({ dateStart: start, dateEnd: end }) =>
    bankHolidaysIn(db, { start, end }),
  );
  return {
    holidayAllowanceDays,
    gasSafeCardNumber,
    workingDays,
    timeOff,
    bankHolidays: bankHolidays.map(({ date }) => date),
  };
}

/** The packs, besides customers', that this reader holds, each with the topics that change it. */
export function sharedPacksFor({ actor }: Reader): SharedPack[] {
  const forStaff: SharedPack[] = [
    { key: 'users', topics: ['users'], read: ({ db }) => listColleagues(db) },
    { key: 'settings', topics: ['settings'], read: readSettings },
    { key: 'own', topics: [`own:${actor.id}`, 'settings'], read: readOwn },
    {
      key: 'parts',
      topics: ['parts'],
      read: (reader) => [...partsInRuns(reader)].flat(),
      runs: partsInRuns,
      series: PART_SERIES,
    },
  ];
  if (!isAdmin(actor)) return forStaff;
  return [
    ...forStaff,
    { key: 'reminders', topics: ['reminders'], read: ({ db }) => openReminders(db), series: REMINDER_SERIES },
  ];
}
